import { useLayoutEffect, useRef } from "preact/hooks";
import { EngineStatus } from "../../ui/engine-status";
import { useApp } from "../context";
import type { EarlyKeys } from "./early-keys";

/** Stands in for the board until the level is known, and keeps the keys that are pressed. */
export function WaitingBoard({ earlyKeys }: { earlyKeys: EarlyKeys }) {
  const { engine, options } = useApp();
  const board = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!options.isEmbedded) board.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div
      class="stage waiting"
      ref={board}
      role="application"
      aria-label="Game board, loading"
      tabIndex={-1}
      data-board
      data-status="loading"
      data-steps={0}
      onKeyDown={earlyKeys.hold}
    >
      <EngineStatus engine={engine} />
    </div>
  );
}
