import { useState } from "preact/hooks";
import type { Look } from "../painters/look";
import type { Frame } from "../runtime/protocol";
import type { Puzzle } from "../site/puzzle";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";
import type { Play } from "./play";
import { Marks } from "./readouts";
import { count } from "./words";

interface Props {
  play: Play;
  frame: Frame;
  look: Look;
  next: Puzzle["next"];
  focusBoard(): void;
}

export function Outcome({ play, frame, look, next, focusBoard }: Props) {
  const [isShown, setShown] = useState(true);
  const { status, reason, steps } = frame.view;
  const won = status === "won";
  const closing = (act: () => void) => () => {
    act();
    focusBoard();
  };
  if (!isShown) return null;
  return (
    <section class={`outcome ${status}`} aria-label="Result">
      <Button
        bare
        name="Close"
        icon="close"
        kind="quiet close"
        onPress={closing(() => setShown(false))}
      />
      <h2>{won ? look.cheer : "Not this time"}</h2>
      <p>
        {reason} {steps > 0 && `${count(steps, "step")}.`}
      </p>
      <Marks assisted={frame.assisted} retry={frame.retry} />
      <div class="row">
        <Button
          name={won ? "Play again" : "Try again"}
          kind={won ? "" : "primary"}
          onPress={closing(play.restart)}
        />
        {won && next && (
          <a class="button primary" href={next.href}>
            {next.name} <Icon name="arrow" />
          </a>
        )}
      </div>
    </section>
  );
}
