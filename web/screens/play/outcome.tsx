import type { Signal } from "@preact/signals";
import { PATH_COLOURS } from "../../board/cues";
import type { PlayFrame } from "../../runtime/session";
import type { Play } from "../../state/play";
import { nextPuzzle } from "../../state/puzzle";
import { Button } from "../../ui/button";
import { count } from "../../ui/count";
import { Stars } from "../../ui/stars";
import { useApp } from "../context";
import type { Game } from "./game";

interface Props {
  play: Play;
  frame: PlayFrame;
  game: Game;
  showsMap: Signal<boolean>;
  focusBoard(): void;
}

export function Outcome({ play, frame, game, showsMap, focusBoard }: Props) {
  const { catalogue, navigation, options, isStrict } = useApp();
  const { status, reason, steps, cost } = frame.view;
  const review = play.scoring.review.value;
  const next = nextPuzzle(play.puzzle, catalogue, options.sequence);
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
        <h2>{won ? game.winHeading : "Not this time"}</h2>
        {won && review && <Stars count={review.stars} assisted={frame.assisted} />}
      </header>
      <p>
        {reason}
        <br />
        {review?.par && (won || showsMap.value) && (
          <>
            <span class="way" style={{ "--way": PATH_COLOURS.player }}>
              You: {review.par_cost ? `cost ${cost.toLocaleString("en")}` : count(steps, "step")}
            </span>
            <span class="way" style={{ "--way": PATH_COLOURS.agent }}>
              Par: {(review.par_cost ?? review.par).toLocaleString("en")}
            </span>
          </>
        )}
      </p>
      <div class="row">
        {(won || !isStrict) && (
          <Button name={showsMap.value ? "Hide map" : "Show map"} onPress={toggleMap} />
        )}
        <Button name={won ? "Again" : "Try again"} kind={won ? "" : "primary"} onPress={again} />
        {won && next && (
          <a class="button primary" href={navigation.href(next.route)}>
            {next.name}
          </a>
        )}
      </div>
    </section>
  );
}
