import { Button } from "./button";

interface Props {
  title: string;
  cause: string;
  retry?(): void;
  home?: string;
}

export const Problem = ({ title, cause, retry, home }: Props) => (
  <div class="problem" role="alert">
    <h2>{title}</h2>
    <p>{cause}</p>
    {retry && <Button name="Retry" kind="primary" icon="restart" onPress={retry} />}
    {home && (
      <a class="button primary" href={home}>
        See all the games
      </a>
    )}
  </div>
);
