import type { Look } from "../painters/look";
import type { Frame, View } from "../runtime/protocol";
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

export function Message({ frame, look, note }: { frame: Frame | null; look: Look; note: string }) {
  const advice = frame?.hint && adviceFor(frame.hint, look);
  const kind = frame?.refusal ? "refusal" : advice ? "advice" : "";
  return (
    <p class={`message ${kind}`} role="status">
      {frame?.refusal?.reason || advice || frame?.view.reason || note || look.tapHelp}
    </p>
  );
}
