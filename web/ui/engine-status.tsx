import type { Engine } from "../runtime/engine";
import { count } from "./count";
import { ErrorPanel } from "./error-panel";

/** Over a board: how far Python has loaded, or why it has not. */
export function EngineStatus({ engine }: { engine: Engine }) {
  const state = engine.state.value;
  if (state.phase === "ready") return null;
  if (state.phase === "failed") {
    return (
      <ErrorPanel title="Python could not start" cause={state.cause} retry={() => engine.start()} />
    );
  }
  const percent = Math.floor(100 * state.fraction);
  const moves = engine.movesWaiting.value;
  return (
    <label class="loading">
      {percent < 100 ? "Loading" : "Starting"} Python
      {/* The last tenth is for starting. An animated bar would take processor time from that. */}
      <progress max={110} value={percent} />
      <span role="status">{moves > 0 && `${count(moves, "move")} waiting`}</span>
    </label>
  );
}
