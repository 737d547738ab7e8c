import { batch, computed, signal } from "@preact/signals";
import { nudged } from "../board/geometry";
import type { Cell, LevelAbout, View } from "../runtime/protocol";
import { type ArgumentsOf, type FrameOp, type PlayFrame, RemoteSession } from "../runtime/session";
import { Autosave } from "./autosave";
import { Playback } from "./playback";
import type { Puzzle } from "./puzzle";
import { Scoring } from "./scoring";
import type { Services } from "./services";
import { TabSync } from "./tab-sync";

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

  readonly session: RemoteSession;
  readonly playback: Playback;
  readonly scoring: Scoring;
  readonly opened: Promise<void>;
  private readonly autosave?: Autosave;
  private readonly tabSync?: TabSync;

  constructor(
    readonly puzzle: Puzzle,
    private readonly services: Services,
  ) {
    const { key, title = "", note = "", text } = puzzle;
    this.session = new RemoteSession(services.engine, (frame) => this.accept(frame));
    this.playback = new Playback(this.session, () => this.frame.value);
    this.scoring = new Scoring(this.session, services.saved, puzzle);
    this.autosave = key ? new Autosave(key, services) : undefined;
    this.view.value = this.autosave?.snapshot ?? puzzle.view ?? null;
    this.about.value = { title, note, text };
    this.opened = this.open(this.autosave?.knownRecord ?? puzzle.replay);
    this.tabSync =
      this.autosave &&
      new TabSync(services.saved, this.autosave, {
        currentRecord: () => this.frame.peek()?.record,
        reopen: (record) => this.open(record),
        revealMap: () => this.session.call("reveal_map", {}).then(() => this.session.isOpen),
      });
  }

  move = (word: string) => this.command("move", { word });
  undo = () => this.command("undo", {});
  redo = () => this.command("redo", {});
  seek = (cursor: number) => this.command("seek", { cursor });
  hint = () => this.command("hint", {});

  restart = () => {
    this.showsDanger.value = false;
    return this.command("restart", {});
  };

  travel(cell: Cell): Promise<void> {
    const asking = this.command("travel", { cell });
    return this.playback.walk(asking.then((frame) => frame?.moves_to_play ?? []));
  }

  toggleDanger = () => {
    this.showsDanger.value = !this.showsDanger.value;
    if (this.showsDanger.value) this.session.call("show_danger", {});
  };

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

  private async open(record: string | undefined): Promise<void> {
    const { text, ownId } = this.puzzle;
    this.playback.stop();
    try {
      await this.session.open({ level: text, record, same_edition: ownId !== undefined });
    } catch (error) {
      this.error.value = (error as Error).message;
    }
  }

  /** Something that the player asks for. It ends whatever was playing by itself. */
  private command<Op extends FrameOp>(op: Op, args: ArgumentsOf<Op>): Promise<PlayFrame | null> {
    this.tabSync?.catchUp();
    this.playback.stop();
    this.exploredCell.value = null;
    return this.session.send(op, args);
  }

  private accept(frame: PlayFrame): void {
    const { key } = this.puzzle;
    if (key && frame.unreadable_record) this.services.saved.plays.setAside(key);
    // Only a change is saved, so that merely looking cannot undo what another tab has done.
    if (!frame.level && frame.record !== this.frame.value?.record) this.autosave?.schedule(frame);
    if (key) this.services.events.emit("played", key, frame);
    batch(() => {
      if (frame.level) {
        this.about.value = { ...frame.level, title: frame.level.title || this.about.value.title };
      }
      this.description.value = "";
      this.frame.value = frame;
      this.view.value = frame.view;
      if (key) this.scoring.update(frame);
    });
  }
}
