import { signal } from "@preact/signals";

const MOST_UNDOS = 500;
const BURST_MS = 1500;

/** The gesture that an input event belongs to. Typing is undone in short bursts. */
export const burstOf = ({ timeStamp }: { timeStamp: number }): number =>
  Math.floor(timeStamp / BURST_MS);

/** Undo and Redo for a text that is both typed and changed by other means, such as a drag. */
export class TextHistory {
  readonly past = signal<string[]>([]);
  readonly future = signal<string[]>([]);
  private gesture: unknown = null;

  /** Call it before `text` is replaced. Changes with the same `gesture` are undone together. */
  record(text: string, gesture: unknown): void {
    if (gesture !== this.gesture) this.past.value = [...this.past.value.slice(-MOST_UNDOS), text];
    this.gesture = gesture;
    this.future.value = [];
  }

  /** The text to show in place of `text`, if there is one. */
  step(way: "undo" | "redo", text: string): string | undefined {
    const [from, to] = way === "undo" ? [this.past, this.future] : [this.future, this.past];
    const other = from.value.at(-1);
    if (other === undefined) return undefined;
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, text];
    this.gesture = null;
    return other;
  }

  clear(): void {
    this.past.value = this.future.value = [];
    this.gesture = null;
  }
}
