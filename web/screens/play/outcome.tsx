import type { Signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { PATH_COLOURS } from "../../board/cues";
import type { ReviewJson, View } from "../../runtime/protocol";
import type { PlayFrame } from "../../runtime/session";
import { gameInfo } from "../../state/catalogue";
import type { Play } from "../../state/play";
import { streakUpTo } from "../../state/progress";
import { nextPuzzle } from "../../state/puzzle";
import { levelRoute, type PuzzleSource } from "../../state/route";
import { Button } from "../../ui/button";
import { count } from "../../ui/count";
import { CopyField, Dialog } from "../../ui/dialog";
import { Stars } from "../../ui/stars";
import { useApp, useSavedWork } from "../context";
import type { Game } from "./rules";

interface Props {
  play: Play;
  frame: PlayFrame;
  game: Game;
  showsMap: Signal<boolean>;
  focusBoard(): void;
}

export function Outcome({ play, frame, game, showsMap, focusBoard }: Props) {
  const { catalogue, navigation, options, isStrict } = useApp();
  const { status, reason } = frame.view;
  const review = play.scoring.review.value;
  const next = nextPuzzle(play.puzzle, catalogue, options.sequence);
  const route = navigation.displayedRoute.value;
  const who = play.isReplay.value ? "This replay" : "You";
  const won = status === "won";
  function again(): void {
    play.restart();
    focusBoard();
  }
  function undo(): void {
    play.undo();
    focusBoard();
  }
  function toggleMap(): void {
    showsMap.value = !showsMap.value;
  }
  return (
    <section class="outcome" aria-label="Result">
      <header>
        <h2>{won ? game.winHeading : "Not this time"}</h2>
        {won && !review && <progress aria-label="Working out par" />}
        {won && review && <Stars count={review.stars} assisted={frame.assisted} />}
      </header>
      <p>
        {reason}{" "}
        {review && (won || showsMap.value) && <Routes {...{ review, view: frame.view, who }} />}
      </p>
      <div class="row">
        {!won && !frame.is_undo_help ? (
          <Button name="Undo that move" kind="primary" icon="undo" onPress={undo} />
        ) : (
          (won || !isStrict) && (
            <Button name={showsMap.value ? "Hide map" : "Show map"} onPress={toggleMap} />
          )
        )}
        <Button
          name={won ? "Again" : "Try again"}
          kind={won || !frame.is_undo_help ? "" : "primary"}
          onPress={again}
        />
        {won && next && (
          <a class="button primary" href={navigation.href(next.route)}>
            {next.name}
          </a>
        )}
      </div>
      {won && route.screen === "level" && options.modes.includes("code") && (
        <div class="afterwards">
          <a href={navigation.href(levelRoute(route.source, "code"))}>
            Now write a program that does it
          </a>
          {route.source.kind === "daily" && review && (
            <ShareResult source={route.source} stars={review.stars} isAssisted={frame.assisted} />
          )}
        </div>
      )}
    </section>
  );
}

/** The key to the two routes on the board, and the par that the stars go by. */
function Routes({ review, view, who }: { review: ReviewJson; view: View; who: string }) {
  const { par, par_cost, best } = review;
  const target = par_cost ?? par;
  if (target === null) return null;
  return (
    <span class="routes">
      <span class="way" style={{ "--way": PATH_COLOURS.player }}>
        {who}: {par_cost ? `cost ${view.cost.toLocaleString("en")}` : count(view.steps, "step")}
      </span>
      <span class="way" style={{ "--way": PATH_COLOURS.agent }}>
        {best === null ? "Par" : "Best"}: {(best ?? target).toLocaleString("en")}
      </span>
      {best !== null && best !== target && `Par: ${target.toLocaleString("en")}`}
    </span>
  );
}

interface ShareResultProps {
  source: Extract<PuzzleSource, { kind: "daily" }>;
  stars: number;
  isAssisted: boolean;
}

/** It has no count of steps, since even that would hint at the answer. */
function ShareResult({ source, stars, isAssisted }: ShareResultProps) {
  const { catalogue, navigation } = useApp();
  const [isOpen, setOpen] = useState(false);
  const streak = streakUpTo(useSavedWork(), source.game, source.date);
  const text = [
    `${gameInfo(catalogue, source.game).title}, ${source.date}`,
    "★".repeat(stars).padEnd(3, "☆") + (isAssisted ? " with help" : ""),
    !isAssisted && streak > 1 && `${streak} days in a row`,
    navigation.url(navigation.href(levelRoute(source))).href,
  ];
  return (
    <>
      <Button name="Share result" kind="quiet" onPress={() => setOpen(true)} />
      {isOpen && (
        <Dialog title="Share your result" onClose={() => setOpen(false)}>
          <p>It gives nothing away: only your stars, your streak and a link to the puzzle.</p>
          <CopyField label="Your result" text={text.filter(Boolean).join(" · ")} />
        </Dialog>
      )}
    </>
  );
}
