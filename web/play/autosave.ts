import type { Frame, View } from "../runtime/protocol";
import { editionOf } from "../runtime/record";
import { laidOpen, plays, snapshots } from "../storage/shelves";

const DELAY_MS = 250;
const MOST_CELLS_IN_A_SNAPSHOT = 10_000;

/** Saves a play soon after it changes, and at once if the page goes away. */
export class Autosave {
  private pending: Frame | null = null;
  private timer = 0;
  private readonly listening = new AbortController();

  /** The stored record, as this tab last read or wrote it. */
  private known: string | undefined;

  constructor(
    private readonly key: string,
    onOtherTabSaving: () => void,
  ) {
    const { signal } = this.listening;
    addEventListener("storage", onOtherTabSaving, { signal });
    addEventListener("pagehide", () => this.flush(), { signal });
    document.addEventListener("visibilitychange", () => this.flush(), { signal });
  }

  /** The stored record, if it is news to this tab. */
  takeNews(current?: string): string | undefined {
    const [known, stored] = [this.known, plays.get(this.key)?.record];
    this.known = stored;
    if (stored === known || !stored) return;
    // A tab that has another edition of the level open is not playing the same game.
    if (current && editionOf(stored) !== editionOf(current)) return;
    this.pending = null;
    return stored;
  }

  get wasLaidOpen(): boolean {
    return !!laidOpen.get(this.key);
  }

  /** From now on the record itself holds the mark. */
  saveAsAssisted(): void {
    this.flush();
    laidOpen.remove(this.key);
  }

  get snapshot(): View | undefined {
    const saved = snapshots.get("latest");
    return saved?.key === this.key && saved.engine === RUNTIME.python.file ? saved.view : undefined;
  }

  save(frame: Frame): void {
    if (!this.key) return;
    this.pending = frame;
    this.timer ||= setTimeout(() => this.flush(), DELAY_MS);
  }

  setAside(): void {
    plays.setAside(this.key);
  }

  close(): void {
    this.flush();
    this.listening.abort();
  }

  private flush(): void {
    clearTimeout(this.timer);
    this.timer = 0;
    if (!this.pending) return;
    const { record, view } = this.pending;
    this.pending = null;
    this.known = record;
    plays.set(this.key, { record });
    if (view.rows.join("").length > MOST_CELLS_IN_A_SNAPSHOT) return;
    snapshots.set("latest", { key: this.key, engine: RUNTIME.python.file, view });
  }
}
