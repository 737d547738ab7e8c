import { formatNumber, t } from "../../runtime/language";
import type { Frame, View } from "../../runtime/protocol";
import type { Play } from "../../state/play";
import { PlayFlags } from "../../ui/stars";
import { type Game, useNewRule } from "./rules";

/** A limit this far off is not worth its room on a phone. */
const DISTANT_LIMIT = 2000;

export function Counters({ view, game, frame }: { view: View; game: Game; frame: Frame | null }) {
  const left = view.limit === null ? Number.POSITIVE_INFINITY : view.limit - view.steps;
  const outOfLimit = t("{count} of {total}", { count: view.steps, total: view.limit ?? 0 });
  const steps = {
    name: t("Steps"),
    value: left < DISTANT_LIMIT ? outOfLimit : formatNumber(view.steps),
  };
  return (
    <div class="counters">
      <dl>
        {[steps, ...game.counters(view)].map((counter) => (
          <div key={counter.name} class={counter === steps && left <= 5 ? "urgent" : undefined}>
            <dt>{counter.name}</dt>
            <dd>{counter.value}</dd>
          </div>
        ))}
      </dl>
      <PlayFlags assisted={frame?.assisted} retry={frame?.retry} />
    </div>
  );
}

export function Message({ play, game }: { play: Play; game: Game }) {
  const frame = play.frame.value;
  const advice = play.description.value || frame?.hint?.advice;
  const moves = frame?.cursor ?? 0;
  const rule = useNewRule(game, play.view.value, moves);
  const { note } = play.about.value;
  const kind = advice ? "advice" : frame?.refusal ? "refusal" : frame?.remark ? "advice" : "";
  return (
    <p class={`message ${kind}`}>
      {advice ||
        frame?.refusal?.reason ||
        frame?.view.reason ||
        frame?.remark ||
        (play.isReplay.value && t("A replay. Watch it, or drag the timeline.")) ||
        (moves ? rule || note : note || rule) ||
        (play.view.value && game.tapHelp(play.view.value))}
    </p>
  );
}

/** Everything that a screen reader should say, through one live region. */
export function Announcer({ play }: { play: Play }) {
  const frame = play.frame.value;
  const advice = frame?.hint?.advice;
  const isRunning = play.playback.activity.value !== null;
  const words =
    play.description.value ||
    advice ||
    frame?.refusal?.reason ||
    (!isRunning && frame?.announcement);
  // A new element for each frame, or the same words twice running would be said only once.
  return (
    <div class="spoken" aria-live="polite">
      <p key={frame}>{words}</p>
    </div>
  );
}
