import { PATH_COLOURS } from "../../board/cues";
import { list, t, tn } from "../../runtime/language";
import type { ReviewJson, View } from "../../runtime/protocol";
import type { PlayFrame } from "../../runtime/session";
import { gameInfo } from "../../state/catalogue";
import type { Play } from "../../state/play";
import { nextPuzzle } from "../../state/puzzle";
import { levelRoute, type PuzzleSource } from "../../state/route";
import { streakUpTo } from "../../state/scoring";
import { Button } from "../../ui/controls";
import { CopyField, DialogButton } from "../../ui/dialog";
import { Stars } from "../../ui/stars";
import { useApp, useSavedWork } from "../context";
import type { Game } from "./rules";

interface Props {
  play: Play;
  frame: PlayFrame;
  game: Game;
  focusBoard(): void;
}

export function Outcome({ play, frame, game, focusBoard }: Props) {
  const { showsMap } = play;
  const { catalogue, navigation, options, isStrict } = useApp();
  const { status, reason } = frame.view;
  const review = play.scoring.review.value;
  const next = nextPuzzle(play.puzzle, catalogue, options.sequence);
  const route = navigation.displayedRoute.value;
  const who = play.isReplay.value ? t("This replay") : t("You");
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
    <section class="outcome" aria-label={t("Result")}>
      <header>
        <h2>{won ? game.winHeading : t("Not this time")}</h2>
        {won && !review && <progress aria-label={t("Working out par")} />}
        {won && review && <Stars count={review.stars} assisted={frame.assisted} />}
      </header>
      <p>
        {reason}{" "}
        {review && (won || showsMap.value) && <Routes {...{ review, view: frame.view, who }} />}
      </p>
      <div class="row">
        {!won && !frame.is_undo_help ? (
          <Button name={t("Undo that move")} kind="primary" icon="undo" onPress={undo} />
        ) : (
          (won || !isStrict) && (
            <Button name={showsMap.value ? t("Hide map") : t("Show map")} onPress={toggleMap} />
          )
        )}
        <Button
          name={won ? t("Again") : t("Try again")}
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
            {t("Now write a program that does it")}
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
  // Translators: as in golf, the number of steps, or the cost, that earns every star.
  const parText = t("Par: {par}", { par: target });
  return (
    <span class="routes">
      <span class="way" style={{ "--way": PATH_COLOURS.player }}>
        {par_cost
          ? t("{who}: cost {cost}", { who, cost: view.cost })
          : tn("{who}: {count} step", "{who}: {count} steps", view.steps, { who })}
      </span>
      <span class="way" style={{ "--way": PATH_COLOURS.agent }}>
        {best === null ? parText : t("Best: {best}", { best })}
      </span>
      {best !== null && best !== target && parText}
    </span>
  );
}

interface ShareResultProps {
  source: Extract<PuzzleSource, { kind: "daily" }>;
  stars: number;
  isAssisted: boolean;
}

/** The shared text has no count of steps, since even that would hint at the answer. */
function ShareResult({ source, stars, isAssisted }: ShareResultProps) {
  const { catalogue, navigation } = useApp();
  const streak = streakUpTo(useSavedWork(), source.game, source.date);
  const earned = "★".repeat(stars).padEnd(3, "☆");
  const text = [
    list([gameInfo(catalogue, source.game).title, source.date]),
    isAssisted ? t("{stars} with help", { stars: earned }) : earned,
    !isAssisted && streak > 1 && tn("{count} day in a row", "{count} days in a row", streak),
    navigation.url(navigation.href(levelRoute(source))).href,
  ];
  return (
    <DialogButton name={t("Share result")} kind="quiet" title={t("Share your result")}>
      <p>{t("It gives nothing away: only your stars, your streak and a link to the puzzle.")}</p>
      <CopyField label={t("Your result")} text={text.filter(Boolean).join(" · ")} />
    </DialogButton>
  );
}
