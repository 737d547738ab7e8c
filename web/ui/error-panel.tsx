import type { ComponentChildren } from "preact";
import { Button } from "./button";

interface Props {
  title: string;
  cause: string;
  retry?(): void;
  children?: ComponentChildren;
}

export const ErrorPanel = ({ title, cause, retry, children }: Props) => (
  <div class="error-panel" role="alert">
    <h2>{title}</h2>
    <p>{cause}</p>
    {retry && <Button name="Retry" kind="primary" icon="restart" onPress={retry} />}
    {children}
  </div>
);
