import type { View } from "../runtime/protocol";
import { peekRecord } from "../runtime/record";
import type { PlayFrame } from "../runtime/session";
import { fingerprint } from "../storage/fingerprint";
import type { SavedWork } from "../storage/saved-work";
import type { Services } from "./services";

const DELAY_MS = 250;
const MAX_CELLS_IN_A_SNAPSHOT = 10_000;

/** Saves a play soon after it changes, and at once if the page is hidden. */
export class Autosave {
  /** The stored record, as this tab last read or wrote it. */
  knownRecord: string | undefined;
  private pending: PlayFrame | null = null;
  private title = "";
  private timer = 0;
  private readonly stopWatching: () => void;

  constructor(
    readonly key: string,
    private readonly services: Services,
  ) {
    this.knownRecord = this.storedRecord;
    this.stopWatching = services.isVisible.subscribe(() => this.flush());
  }

  get storedRecord(): string | undefined {
    return this.services.saved.plays.get(this.key)?.record;
  }

  /** How the stored play looked, if it was the last to be saved. */
  get snapshot(): View | undefined {
    const { saved, engineVersion } = this.services;
    const snapshot = saved.snapshots.get("latest");
    const isCurrent =
      snapshot?.engine === engineVersion &&
      snapshot.recordFingerprint === fingerprint(this.knownRecord ?? "");
    return isCurrent ? snapshot.view : undefined;
  }

  schedule(frame: PlayFrame, title: string): void {
    this.pending = frame;
    this.title = title;
    // A frame with a level replaces the play, whose copy has to be written first.
    if (frame.view.status !== "playing" && !frame.level) this.flush();
    else this.timer ||= setTimeout(() => this.flush(), DELAY_MS);
  }

  /** Drops a save that has not happened yet. */
  cancel(): void {
    clearTimeout(this.timer);
    this.timer = 0;
    this.pending = null;
  }

  flush(): void {
    const frame = this.pending;
    this.cancel();
    if (!frame) return;
    const { saved, engineVersion } = this.services;
    const { record, view } = frame;
    this.knownRecord = record;
    const { game, steps, status } = view;
    const is_over = status !== "playing";
    const is_won = status === "won";
    const summary = { game, title: this.title, steps, is_over, is_won };
    const isStored = saved.plays.set(this.key, { record, summary, savedAt: Date.now() });
    if (!isStored || view.rows.join("").length > MAX_CELLS_IN_A_SNAPSHOT) return;
    const fits = saved.snapshots.set("latest", {
      key: this.key,
      engine: engineVersion,
      recordFingerprint: fingerprint(record),
      view: { ...view, reason: "" }, // It is only painted, perhaps in another language.
    });
    if (!fits) saved.snapshots.remove("latest"); // Work must not wait behind a cache.
  }

  close(): void {
    this.flush();
    this.stopWatching();
  }
}

interface SyncedPlay {
  currentRecord(): string | undefined;
  reopen(record: string): void;
  /** Resolves to whether the engine has marked the play. */
  revealMap(): Promise<boolean>;
}

/** Brings a play up to date with what was saved elsewhere: in another tab, or by the editor. */
export class TabSync {
  readonly close: () => void;
  private isRevealing = false;

  constructor(
    private readonly saved: SavedWork,
    private readonly autosave: Autosave,
    private readonly play: SyncedPlay,
  ) {
    this.close = saved.store.revision.subscribe(() => this.catchUp());
  }

  /** Also called before each move, since the browser's notice of a change may still be on its way. */
  catchUp(): void {
    this.followStoredRecord();
    this.passOnRevealedMap();
  }

  private followStoredRecord(): void {
    const { autosave } = this;
    const stored = autosave.storedRecord;
    if (stored === autosave.knownRecord) return;
    autosave.knownRecord = stored;
    const current = this.play.currentRecord();
    // A tab that has another edition of the level open is not playing the same game.
    if (!stored || (current && peekRecord(stored)?.level !== peekRecord(current)?.level)) return;
    autosave.cancel();
    this.play.reopen(stored);
  }

  private async passOnRevealedMap(): Promise<void> {
    const { revealedMaps } = this.saved;
    if (this.isRevealing || !revealedMaps.get(this.autosave.key)) return;
    this.isRevealing = true;
    if (await this.play.revealMap()) {
      this.autosave.flush(); // The note may go only when the saved record holds the mark.
      revealedMaps.remove(this.autosave.key);
    }
    this.isRevealing = false;
  }
}
