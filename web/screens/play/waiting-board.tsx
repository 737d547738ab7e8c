import type { Signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../runtime/language";
import { EngineStatus } from "../../ui/status";
import { useApp } from "../context";

const SCROLLING_KEYS = /^(Arrow|Space)/;

/** Keys pressed before Python has said which game this is, and so what they mean. */
export class EarlyKeys {
  private held: KeyboardEvent[] = [];

  /** `waiting` is shown, so that the player knows that a key was heard. */
  constructor(private readonly waiting: Signal<number>) {}

  hold = (event: KeyboardEvent): void => {
    if (!(event.target as Element).matches("[data-board]")) return;
    if (SCROLLING_KEYS.test(event.code)) event.preventDefault();
    this.held.push(event);
    if (/^(Arrow|Space|Key|Numpad)/.test(event.code)) this.waiting.value++;
  };

  get isEmpty(): boolean {
    return !this.held.length;
  }

  take(): KeyboardEvent[] {
    if (this.held.length) this.waiting.value = 0;
    return this.held.splice(0);
  }
}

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
      aria-label={t("Game board, loading")}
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
