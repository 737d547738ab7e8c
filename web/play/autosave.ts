import type { Frame, View } from "../runtime/protocol";
import { plays, snapshots } from "../storage/shelves";

const DELAY_MS = 250;
const MOST_CELLS_IN_A_SNAPSHOT = 10_000;

/** Saves a play soon after it changes, and at once if the page goes away. */
export class Autosave {
  private pending: Frame | null = null;
  private timer = 0;
  private readonly listening = new AbortController();

  constructor(private readonly key: string) {
    const { signal } = this.listening;
    addEventListener("pagehide", () => this.flush(), { signal });
    document.addEventListener("visibilitychange", () => this.flush(), { signal });
  }

  get record(): string | undefined {
    return plays.get(this.key)?.record;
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
    plays.set(this.key, { record });
    if (view.rows.join("").length > MOST_CELLS_IN_A_SNAPSHOT) return;
    snapshots.set("latest", { key: this.key, engine: RUNTIME.python.file, view });
  }
}
