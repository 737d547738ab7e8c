import { useSignalEffect } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { sentences, t, tn } from "../../runtime/language";
import type { PlayActivity, ReviewJson, View } from "../../runtime/protocol";
import { Button } from "../../ui/controls";
import { hasDiagonals } from "../../ui/keys";
import { useApp, usePlay } from "../context";
import { PlayBoard } from "../play/board";
import { Pad } from "../play/controls";
import { EarlierPlays } from "../play/earlier-plays";
import { handleKey } from "../play/input";
import { Announcer, Counters, Message } from "../play/readouts";
import { gameNamed } from "../play/rules";
import { Reply, shapeOf } from "./parts";

interface Props {
  activity: PlayActivity;
  savedAs: string;
  onDone(): void;
}

export function PlayByHand({ activity, savedAs, onDone }: Props) {
  const { catalogue } = useApp();
  const { map, hidden } = activity;
  const play = usePlay(useMemo(() => ({ ...map, key: savedAs, isInLesson: true }), [map]));
  const game = useMemo(() => gameNamed(map.view.game, catalogue), [map]);
  const view = play.view.value ?? map.view;
  useSignalEffect(() => {
    // A win that was already saved may be another learner's.
    if (play.status.value === "won" && !play.frame.value?.opened) queueMicrotask(onDone);
  });
  const onKeyDown = (event: KeyboardEvent) => handleKey(event, game, play, hidden);

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys of the controls in it
    <div class={hasDiagonals(game) ? "by-hand diagonal" : "by-hand"} onKeyDown={onKeyDown}>
      <div class="map" style={shapeOf(map)}>
        <PlayBoard
          play={play}
          label={sentences(
            t("{game} board.", { game: game.title }),
            t("Arrows move. I reads out where you are."),
          )}
        />
      </div>
      <Counters view={view} game={game} frame={null} />
      <Announcer play={play} />
      {view.status === "playing" ? (
        <Message play={play} game={game} />
      ) : (
        <Outcome view={view} review={play.scoring.review.value} />
      )}
      <Pad play={play} game={game} />
      <div class="row">
        <Button name={t("Undo")} icon="undo" enabled={play.canUndo} onPress={play.undo} />
        <Button name={t("Restart")} icon="restart" onPress={play.restart} />
        {!hidden.includes("hint") && (
          <Button
            name={t("Hint")}
            icon="hint"
            enabled={view.status === "playing"}
            onPress={play.hint}
          />
        )}
        <EarlierPlays play={play} />
      </div>
    </div>
  );
}

/** A win is praised only once it is known to be as good as the built-in player's. */
function Outcome({ view, review }: { view: View; review: ReviewJson | null }) {
  if (view.status !== "won") return <Reply isRight={false}>{view.reason}</Reply>;
  if (!review) return <Reply>{sentences(view.reason, t("Working out the best route…"))}</Reply>;
  const isGood = review.stars === 3;
  const advice = review.par_cost ? t("There is a cheaper way.") : t("There is a shorter way.");
  return (
    <Reply isRight={isGood || undefined}>
      {isGood ? view.reason : <b>{advice}</b>} {comparison(view, review)}{" "}
      {!isGood && t("Press Restart to try it.")}
    </Reply>
  );
}

function comparison({ cost, steps }: View, { best, par_cost }: ReviewJson): string {
  if (!best) return "";
  if (best === (par_cost ? cost : steps)) return t("No route is better than yours.");
  return par_cost
    ? t("Your route cost {cost}. The best one, in pink, costs {best}.", { cost, best })
    : tn(
        "You took {count} step. The best route, in pink, takes {best}.",
        "You took {count} steps. The best route, in pink, takes {best}.",
        steps,
        { best },
      );
}
