import { batch, computed, type Signal, signal } from "@preact/signals";

const MAX_UNDOS = 500;
const BURST_MS = 1500;

/** The gesture that an input event belongs to. Typing is undone in short bursts. */
export const burstOf = ({ timeStamp }: { timeStamp: number }): number =>
  Math.floor(timeStamp / BURST_MS);

/** A text with one history for both typing and other changes, such as a drag. */
export class UndoableText {
  private readonly past = signal<string[]>([]);
  private readonly future = signal<string[]>([]);
  readonly canUndo = computed(() => this.past.value.length > 0);
  readonly canRedo = computed(() => this.future.value.length > 0);
  private readonly text: Signal<string>;
  private gesture: unknown = null;

  constructor(
    text: string,
    private readonly onChange: () => void,
  ) {
    this.text = signal(text);
  }

  get value(): string {
    return this.text.value;
  }

  /** Changes that belong to the same `gesture`, such as one stroke, are undone together. */
  write(text: string, gesture: unknown = {}): void {
    if (text === this.value) return;
    if (gesture !== this.gesture)
      this.past.value = [...this.past.value.slice(-MAX_UNDOS), this.value];
    this.future.value = [];
    this.set(text, gesture);
  }

  undo = () => this.step(this.past, this.future);
  redo = () => this.step(this.future, this.past);

  /** Begins another text, with no history. */
  reset(text: string): void {
    this.past.value = this.future.value = [];
    this.set(text);
  }

  private step(from: Signal<string[]>, to: Signal<string[]>): void {
    const other = from.value.at(-1);
    if (other === undefined) return;
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, this.value];
    this.set(other);
  }

  private set(text: string, gesture: unknown = null): void {
    this.gesture = gesture;
    batch(() => {
      this.text.value = text;
      this.onChange();
    });
  }
}
