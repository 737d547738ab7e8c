import type { ComponentChildren } from "preact";
import type { Engine } from "../runtime/engine";
import { t, tn } from "../runtime/language";
import { Button } from "./controls";

interface Props {
  title: string;
  cause: string;
  retry?(): void;
  children?: ComponentChildren;
}

export const ErrorPanel = ({ title, cause, retry, children }: Props) => (
  <div class="error-panel" role="alert">
    <h2>{title}</h2>
    <p>{cause}</p>
    {retry && <Button name={t("Retry")} kind="primary" icon="restart" onPress={retry} />}
    {children}
  </div>
);

/** Over a board: how far Python has loaded, or why it has not. */
export function EngineStatus({ engine }: { engine: Engine }) {
  const state = engine.state.value;
  if (state.phase === "ready") return null;
  if (state.phase === "failed") {
    return (
      <ErrorPanel
        title={t("Python could not start")}
        cause={state.cause}
        retry={() => engine.start()}
      />
    );
  }
  const percent = Math.floor(100 * state.fraction);
  const moves = engine.movesWaiting.value;
  return (
    <label class="loading">
      {percent < 100 ? t("Loading Python") : t("Starting Python")}
      {/* The last tenth is for starting. An animated bar would take processor time from that. */}
      <progress max={110} value={percent} />
      <span role="status">
        {moves > 0 && tn("{count} move waiting", "{count} moves waiting", moves)}
      </span>
    </label>
  );
}
