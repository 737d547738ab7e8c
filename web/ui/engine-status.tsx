import type { Engine } from "../runtime/engine";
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
  return (
    <label class="loading">
      {percent < 100 ? "Loading" : "Starting"} Python
      <progress max={110} value={percent} />
    </label>
  );
}
