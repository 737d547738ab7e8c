import { batch, signal } from "@preact/signals";
import { engine, InputError } from "../runtime/engine";
import type { Cell, Change, Sketch } from "../runtime/protocol";
import { href, rename } from "../site/address";
import { ownKey, type Puzzle } from "../site/puzzle";
import { layOpen, newLevelId, ownLevels } from "../storage/shelves";
import { readText } from "../ui/files";

/** The check plays the whole level, so it waits for a pause in the editing. */
const CHECK_DELAY_MS = 200;
const MOST_UNDOS = 500;

export interface Verdict {
  kind: "good" | "bad";
  message: string;
  cell?: Cell | null;
  line?: number | null;
  column?: number | null;
  warnings?: string[];
}

/** A level being edited. Its text is the truth; the picture and the form are read from it. */
export class Draft {
  readonly text = signal("");
  /** Of the latest text that had a readable map. */
  readonly sketch = signal<Sketch | null>(null);
  /** Null while the check is out of date. */
  readonly verdict = signal<Verdict | null>(null);
  /** Why the last change or file was turned down. */
  readonly complaint = signal("");
  readonly past = signal<string[]>([]);
  readonly future = signal<string[]>([]);
  private id: string | undefined;
  /** The text as this tab last stored it. */
  private stored: string;
  private pending = 0;
  private gesture: unknown = null;
  private changes: Promise<void> = Promise.resolve();
  private timer = 0;
  private isClosed = false;

  constructor(puzzle: Puzzle) {
    this.id = puzzle.own;
    this.text.value = this.stored = puzzle.text;
    layOpen(puzzle.key);
    this.inspect();
  }

  /** Changes that belong to the same `gesture`, such as one stroke, are undone together. */
  write(text: string, gesture: unknown = {}): void {
    if (text === this.text.value) return;
    if (gesture !== this.gesture) {
      this.past.value = [...this.past.value.slice(-MOST_UNDOS), this.text.value];
    }
    this.gesture = gesture;
    this.future.value = [];
    this.adopt(text);
  }

  /** Each change waits for the one before, since it is made to that one's result. */
  change(change: Change, gesture?: unknown): void {
    this.enqueue(async () => {
      const { value: text } = this.text;
      const changed = await engine.call("edit", { text, change });
      if (text === this.text.value) this.write(changed, gesture);
    });
  }

  /** Text from outside becomes a level of its own, and leaves the one that was open as it is. */
  open(source: File | string): void {
    this.enqueue(async () => {
      const text = typeof source === "string" ? source : await readText(source);
      // A map with a bad cell is worth mending. Anything less is not a level at all.
      await engine.call("sketch", { text }).catch((error) => {
        if (!error.problem?.cell || /[\0\ufffd]/.test(text)) {
          throw new Error(`that was not opened, as it is not a level. ${error.message}`);
        }
      });
      this.id = undefined;
      this.write(text);
    });
  }

  undo = () => this.enqueue(async () => this.step(this.past, this.future));
  redo = () => this.enqueue(async () => this.step(this.future, this.past));

  /** Settles when the changes under way are made. Null if there are none. */
  get unfinished(): Promise<void> | null {
    return this.pending ? this.changes : null;
  }

  close(): void {
    this.isClosed = true;
    clearTimeout(this.timer);
  }

  private enqueue(job: () => Promise<void>): void {
    this.pending++;
    this.changes = this.changes
      .then(job)
      .catch((error) => {
        this.complaint.value = (error as Error).message;
      })
      .finally(() => this.pending--);
  }

  private step(from: typeof this.past, to: typeof this.past): void {
    const text = from.value.at(-1);
    if (text === undefined) return;
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, this.text.value];
    this.gesture = null;
    this.adopt(text);
  }

  private adopt(text: string): void {
    batch(() => {
      this.text.value = text;
      this.verdict.value = null;
      this.complaint.value = "";
    });
    this.save();
    this.inspect().then(() => this.save());
  }

  private save(): void {
    // If another tab has changed the level meanwhile, this one goes on in a copy.
    if (!this.id || ownLevels.get(this.id)?.text !== this.stored) {
      this.id = newLevelId();
      if (!this.isClosed) rename(href({ own: this.id, mode: "edit" }));
    }
    layOpen(ownKey(this.id));
    const [sketch, old] = [this.sketch.value, ownLevels.get(this.id)];
    this.stored = this.text.value;
    ownLevels.set(this.id, {
      text: this.text.value,
      game: sketch?.view.game ?? old?.game ?? "cat",
      title: (sketch ?? old)?.title || "Untitled puzzle",
    });
  }

  private async inspect(): Promise<void> {
    const { value: text } = this.text;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.check(text), CHECK_DELAY_MS);
    try {
      this.sketch.value = await engine.call("sketch", { text });
    } catch (error) {
      if (!(error instanceof InputError)) throw error; // The check will report it.
    }
  }

  private async check(text: string): Promise<void> {
    let verdict: Verdict | null = null;
    while (!verdict && text === this.text.value && !this.isClosed) {
      verdict = await engine.call("check", { text }).then(
        (finding): Verdict | null => finding && { ...finding, kind: finding.ok ? "good" : "bad" },
        (error): Verdict => {
          if (!(error instanceof InputError)) throw error;
          return { ...error.problem, kind: "bad" };
        },
      );
    }
    if (text === this.text.value) this.verdict.value = verdict;
  }
}
