import type { Signal } from "@preact/signals";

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
