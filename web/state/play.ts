import { batch, computed, signal } from "@preact/signals";
import { nudged } from "../board/geometry";
import { t } from "../runtime/language";
import type { Cell, LevelAbout, View } from "../runtime/protocol";
import { movesOf, peekRecord } from "../runtime/record";
import { type ArgumentsOf, type FrameOp, type PlayFrame, RemoteSession } from "../runtime/session";
import type { PlayCopy } from "../storage/saved-work";
import { Autosave, TabSync } from "./autosave";
import { Playback } from "./playback";
import type { Puzzle } from "./puzzle";
import { type CopyCause, dropPlayCopy, keepPlayCopy, playCopies } from "./saved-plays";
import { Scoring } from "./scoring";
import type { Services } from "./services";
import { writtenTitle } from "./titles";

const PLAYING_ON = t(
  "Playing on from an earlier move marks this play as assisted, so a win will not count.",
);
const UNDOING = t("Undoing a discovery marks this play as assisted, so a win will not count.");
const SEEING_DANGER = t("The danger overlay marks this play as assisted, so a win will not count.");

/** One play, as a screen sees it: the player's commands, and the engine's latest frame. */
export class Play {
  /** Null until Python has answered. */
  readonly frame = signal<PlayFrame | null>(null);
  /** Before that, what is known without Python. */
  readonly view = signal<View | null>(null);
  readonly status = computed(() => this.frame.value?.view.status ?? "loading");
  readonly about = signal<LevelAbout>({ title: "", note: "", text: "" });
  /** Why the level could not be opened. */
  readonly error = signal("");
  /** The cell that is being explored in words, and the latest words that were asked for. */
  readonly exploredCell = signal<Cell | null>(null);
  readonly description = signal("");
  readonly showsDanger = signal(false);
  /** Once the play is over and the piece has arrived: its result, and then the whole map. */
  readonly showsResult = signal(false);
  readonly showsMap = signal(false);
  /** True for as long as the moves are those of the puzzle's replay, and not the viewer's own. */
  readonly isReplay = signal(false);

  /** Told of a move as it is sent, if the latest frame lists it as legal. */
  onLegalMove: (word: string) => void = () => {};

  readonly session: RemoteSession;
  readonly playback: Playback;
  readonly scoring: Scoring;
  readonly opened: Promise<void>;
  private readonly autosave?: Autosave;
  private readonly tabSync?: TabSync;
  private previousRecord: string | undefined;
  /** A saved play is loading, and cannot be shown yet. Input would act on it unseen. */
  isPositionHidden: boolean;

  constructor(
    readonly puzzle: Puzzle,
    private readonly services: Services,
  ) {
    const { key, title = "", note = "", text } = puzzle;
    this.session = new RemoteSession(services.engine, (frame) => this.accept(frame));
    this.playback = new Playback(this.session, () => this.frame.value);
    this.scoring = new Scoring(services, puzzle);
    this.autosave = key ? new Autosave(key, services) : undefined;
    const stored = puzzle.replay ? undefined : this.autosave?.knownRecord;
    const isResuming = !!peekRecord(stored)?.cursor;
    this.view.value = (isResuming ? this.autosave?.snapshot : puzzle.view) ?? null;
    this.isPositionHidden = isResuming && !this.view.value;
    this.isReplay.value = !!puzzle.replay;
    this.about.value = { title, note, text };
    this.opened = this.open(puzzle.replay ?? stored);
    if (!this.autosave || puzzle.replay) return;
    this.tabSync = new TabSync(services.saved, this.autosave, {
      currentRecord: () => this.frame.peek()?.record,
      reopen: (record) => this.open(record),
      revealMap: () => this.session.call("reveal_map", {}).then(() => this.session.isOpen),
    });
  }

  redo = () => this.command("redo", {});
  seek = (cursor: number) => this.command("seek", { cursor });
  hint = () => this.command("hint", {});

  move = (word: string) =>
    this.confirmIfHelp(this.frame.value?.is_move_help, PLAYING_ON, () => {
      const isSure = this.frame.value?.view.legal.includes(word) && !this.services.engine.isBusy;
      if (isSure) this.onLegalMove(word);
      return this.command("move", { word });
    });

  travel = (cell: Cell) =>
    this.confirmIfHelp(this.frame.value?.is_move_help, PLAYING_ON, () => {
      const asking = this.command("travel", { cell });
      return this.playback.walk(asking.then((frame) => frame?.moves_to_play ?? []));
    });

  /** Straight after Restart, this brings back the play from before it. */
  undo = () => {
    const restarted = this.restartedPlay;
    if (restarted) return this.resume(restarted);
    return this.confirmIfHelp(this.frame.value?.is_undo_help, UNDOING, () =>
      this.command("undo", {}),
    );
  };

  get canUndo(): boolean {
    return !!this.frame.value?.cursor || !!this.restartedPlay;
  }

  get canRedo(): boolean {
    const frame = this.frame.value;
    return !!frame && frame.cursor < frame.length;
  }

  restart = () => {
    this.showsDanger.value = false;
    return this.replace("restart", () => this.command("restart", {}));
  };

  /** Swaps the play for one that was replaced earlier. */
  async resume(copy: PlayCopy): Promise<PlayFrame | null> {
    const { saved } = this.services;
    try {
      const frame = await this.replace("swap", () =>
        this.command("resume", { record: copy.record }),
      );
      this.autosave?.flush();
      if (frame && saved.store.isSaved) dropPlayCopy(saved, copy);
      return frame;
    } catch (error) {
      saved.store.warn(
        t("That play cannot be opened: {reason}", { reason: (error as Error).message }),
      );
      return null;
    }
  }

  toggleDanger = () =>
    this.confirmIfHelp(!this.showsDanger.value, SEEING_DANGER, async () => {
      this.showsDanger.value = !this.showsDanger.value;
      if (this.showsDanger.value) await this.session.call("show_danger", {});
    });

  readOut = async () => {
    this.description.value = (await this.session.call("describe", {})) ?? "";
  };

  async explore(offset: Cell): Promise<void> {
    const view = this.view.value;
    if (!view) return;
    const cell = nudged(this.exploredCell.value ?? view.position, offset, view.rows);
    this.exploredCell.value = cell;
    this.description.value = (await this.session.call("describe", { cell })) ?? "";
  }

  close(): void {
    this.playback.stop();
    this.session.close();
    this.tabSync?.close();
    this.autosave?.close();
  }

  private get restartedPlay(): PlayCopy | undefined {
    const { key } = this.puzzle;
    if (!key || this.frame.value?.length !== 0) return undefined;
    const [latest] = playCopies(this.services.saved, key);
    const isSameEdition = peekRecord(latest?.record)?.level === this.about.value.text;
    return latest?.cause === "restart" && isSameEdition ? latest : undefined;
  }

  private async open(record: string | undefined): Promise<void> {
    const { text: level, ownId, key } = this.puzzle;
    const { saved, isStrict: strict } = this.services;
    this.playback.stop();
    try {
      const same_edition = ownId !== undefined;
      const { opened } = (await this.session.open({ level, record, same_edition, strict })) ?? {};
      for (const { reason } of opened?.warnings ?? [])
        saved.store.warn(t("This level may not be as its maker meant: {reason}.", { reason }));
      if (key && opened?.unreadable_record) saved.plays.setAside(key);
      if (key && opened?.is_record_outdated) this.setAsideOldEdition(key, record);
    } catch (error) {
      this.error.value = (error as Error).message;
    }
    this.isPositionHidden = false;
  }

  private setAsideOldEdition(key: string, record: string | undefined): void {
    const { saved } = this.services;
    if (keepPlayCopy(saved, key, record, "old-edition")) saved.plays.remove(key);
    if (this.puzzle.ownId === undefined && movesOf(record).length)
      saved.store.warn(
        t("This level has changed. Your play of the old one is under Earlier plays."),
      );
  }

  /** Keeps a copy of the play that `change` replaces, with any moves that were still on their way. */
  private async replace(cause: CopyCause, change: () => Promise<PlayFrame | null>) {
    const frame = await change();
    const { key } = this.puzzle;
    if (frame && key) keepPlayCopy(this.services.saved, key, this.previousRecord, cause);
    return frame;
  }

  /** Does `action`, unless it would forfeit a grade and the player, on being asked, says no. */
  private async confirmIfHelp<T>(
    isHelp: boolean | undefined,
    warning: string,
    action: () => Promise<T>,
  ) {
    const { confirmHelp } = this.services;
    const frame = this.frame.value;
    const isAtStake = isHelp && confirmHelp && !frame?.assisted && !frame?.score;
    return isAtStake && !(await confirmHelp(warning)) ? null : action();
  }

  /** Something that the player asks for. It ends whatever was playing by itself. */
  private async command<Op extends FrameOp>(op: Op, args: ArgumentsOf<Op>) {
    if (this.isPositionHidden) return null;
    this.tabSync?.catchUp();
    this.playback.stop();
    this.exploredCell.value = null;
    return this.session.send(op, args);
  }

  private accept(frame: PlayFrame): void {
    const { key, replay, bundledId } = this.puzzle;
    const wasReplay = this.isReplay.value;
    this.previousRecord = this.frame.value?.record;
    batch(() => {
      if (frame.level) {
        // The catalogue has the site's own levels in the reader's language.
        const { title, note } = bundledId ? this.about.value : frame.level;
        this.about.value = { ...frame.level, title: title || this.about.value.title, note };
      }
      this.isReplay.value =
        !!replay && peekRecord(frame.record)?.moves === peekRecord(replay)?.moves;
      this.description.value = "";
      this.frame.value = frame;
      this.view.value = frame.view;
    });
    if (!key) return;
    this.scoring.update(frame);
    if (this.isReplay.value) return;
    const { saved, events } = this.services;
    // What the viewer of a replay made of it last time is about to be replaced.
    if (wasReplay) keepPlayCopy(saved, key, this.autosave?.storedRecord, "swap");
    // Only a change is saved, so that merely looking cannot undo what another tab has done.
    if (!frame.opened && frame.record !== this.previousRecord)
      this.autosave?.schedule(frame, writtenTitle(this.about.value.text));
    if (!this.puzzle.isInLesson) events.emit("played", key, frame);
  }
}
