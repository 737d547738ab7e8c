import type { Look } from "../painters/look";
import type { Frame, View } from "../runtime/protocol";
import type { Play } from "./play";
import { adviceFor } from "./words";

/** A limit this far off is not worth its room on a phone. */
const DISTANT_LIMIT = 2000;

export function Counters({ view, look, frame }: { view: View; look: Look; frame: Frame | null }) {
  const left = view.limit === null ? Number.POSITIVE_INFINITY : view.limit - view.steps;
  const limit = left < DISTANT_LIMIT ? ` of ${view.limit?.toLocaleString("en")}` : "";
  const steps = { name: "Steps", value: view.steps.toLocaleString("en") + limit };
  return (
    <div class="counters">
      <dl>
        {[steps, ...look.counters(view)].map(({ name, value }) => (
          <div key={name} class={name === "Steps" && left <= 5 ? "urgent" : undefined}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <Marks assisted={frame?.assisted} retry={frame?.retry} />
    </div>
  );
}

export const Marks = ({ assisted, retry }: { assisted?: boolean; retry?: boolean }) => (
  <span class="marks">
    {assisted && <span title="Help was used in this play">Assisted</span>}
    {retry && <span title="This level's secrets were seen before">Retry</span>}
  </span>
);

export function Message({ play, look }: { play: Play; look: Look }) {
  const frame = play.frame.value;
  const advice = play.description.value || (frame?.hint && adviceFor(frame.hint, look));
  const kind = advice ? "advice" : frame?.refusal ? "refusal" : "";
  return (
    <p class={`message ${kind}`}>
      {advice ||
        frame?.refusal?.reason ||
        frame?.view.reason ||
        (play.puzzle.replay && "A replay. Watch it, or drag the timeline.") ||
        play.about.value.note ||
        look.tapHelp}
    </p>
  );
}

/** Everything that a screen reader should say, through one live region. */
export function Announcer({ play, look }: { play: Play; look: Look | null }) {
  const frame = play.frame.value;
  const advice = frame?.hint && look && adviceFor(frame.hint, look);
  const isRunning = play.solving.value || play.watching.value;
  const words =
    play.description.value || advice || frame?.refusal?.reason || (!isRunning && frame?.said);
  // A new element for each frame, or the same words twice running would be said only once.
  return (
    <div class="spoken" aria-live="polite">
      <p key={frame}>{words}</p>
    </div>
  );
}
