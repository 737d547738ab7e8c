import type { LessonMap } from "../../runtime/protocol";
import type { ExerciseState } from "../../state/exercise";
import { Icon } from "../../ui/icon";
import { DebugControls } from "../code/debug-controls";
import { HeatMaps } from "../code/heat-map";
import { Printed } from "../code/results";
import { RunBoard } from "../code/run-board";
import { Variables } from "../code/variables";
import { Reply, shapeOf } from "./parts";

export function ExerciseVerdict({ state }: { state: ExerciseState }) {
  const { code, maps } = state;
  const runs = state.runs.value;
  const last = runs.at(-1)?.result;
  if (code.queue.error.value) return <Reply isRight={false}>{code.queue.error.value}</Reply>;
  if (
    code.queue.activity.value === "judging" ||
    !last ||
    (last.passed && runs.length < maps.length)
  )
    return <Reply>{code.queue.activity.value === "judging" && "Running…"}</Reply>;
  const right = maps.length > 2 ? `It works on all ${maps.length} maps.` : "It works.";
  const wrong = runs.length > 1 ? `Right so far, but not on map ${runs.length}.` : "Not yet.";
  return (
    <Reply isRight={last.passed}>
      <p data-verdict={last.verdict}>
        <b>{last.passed ? right : wrong}</b> {!last.passed && last.reason}
      </p>
      {state.isEarlierCodeAtFault.value && (
        <p>
          It failed with your code from an earlier exercise, so it was run with ours. Look for the
          fault under “Code that you can call”.
        </p>
      )}
    </Reply>
  );
}

/** The map that is being looked at, with the program's variables on it. */
export function ExerciseRun({ state }: { state: ExerciseState }) {
  const { code, maps } = state;
  const [run, runs, debug] = [code.shown.value, state.runs.value, code.debugger.value];
  const heat = run?.result.heat_map;
  return (
    <div class="running">
      {runs.length > 1 && (
        <fieldset class="row maps" aria-label="Maps">
          {runs.map((each, index) => (
            <button
              type="button"
              key={index}
              aria-pressed={each === run}
              aria-label={`Map ${index + 1}, ${each.result.passed ? "right" : "wrong"}`}
              onClick={() => code.show(each)}
            >
              <Icon name={each.result.passed ? "tick" : "close"} /> {index + 1}
            </button>
          ))}
        </fieldset>
      )}
      <div
        class="map scrolls"
        style={shapeOf(maps.find((map) => map === run?.puzzle) ?? (maps[0] as LessonMap))}
      >
        {heat ? <HeatMaps key={run} map={heat} /> : <RunBoard code={code} />}
      </div>
      {run && !heat && <DebugControls code={code} />}
      {run && <Printed {...{ code, run }} />}
      {debug && !heat && (
        <details class="inside">
          <summary>Variables</summary>
          <Variables debug={debug} />
        </details>
      )}
    </div>
  );
}
