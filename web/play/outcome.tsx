import type { Signal } from "@preact/signals";
import type { Look } from "../painters/look";
import type { Frame } from "../runtime/protocol";
import { Button } from "../ui/button";
import { Stars } from "../ui/stars";
import { WAYS } from "./connect";
import type { Play } from "./play";
import { count } from "./words";

interface Props {
  play: Play;
  frame: Frame;
  look: Look;
  showsMap: Signal<boolean>;
  focusBoard(): void;
}

export function Outcome({ play, frame, look, showsMap, focusBoard }: Props) {
  const { status, reason, steps } = frame.view;
  const [review, { next }] = [play.review.value, play.puzzle];
  const won = status === "won";
  function again(): void {
    play.restart();
    focusBoard();
  }
  function toggleMap(): void {
    showsMap.value = !showsMap.value;
  }
  return (
    <section class="outcome" aria-label="Result">
      <header>
        <h2>{won ? look.cheer : "Not this time"}</h2>
        {won && review && <Stars count={review.stars} assisted={frame.assisted} />}
      </header>
      <p>
        {reason}
        <br />
        {review?.par && (won || showsMap.value) && (
          <>
            <span class="way" style={{ "--way": WAYS.player }}>
              You: {count(steps, "step")}
            </span>
            <span class="way" style={{ "--way": WAYS.agent }}>
              Par: {review.par.toLocaleString("en")}
            </span>
          </>
        )}
      </p>
      <div class="row">
        <Button name={showsMap.value ? "Hide map" : "Show map"} onPress={toggleMap} />
        <Button name={won ? "Again" : "Try again"} kind={won ? "" : "primary"} onPress={again} />
        {won && next && (
          <a class="button primary" href={next.href}>
            {next.name}
          </a>
        )}
      </div>
    </section>
  );
}
