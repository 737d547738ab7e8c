import { peekRecord } from "../runtime/record";
import type { SavedWork } from "../storage/saved-work";
import type { Autosave } from "./autosave";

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
