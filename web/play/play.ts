import { batch, computed, type Signal, signal } from "@preact/signals";
import { nudged } from "../board/cursor";
import type { Point } from "../board/geometry";
import { engine, InputError } from "../runtime/engine";
import type { Cell, Frame, LevelAbout, Operations, Review, View } from "../runtime/protocol";
import { played } from "../site/happenings";
import type { Puzzle } from "../site/puzzle";
import { keepIfBest } from "../storage/progress";
import { Autosave } from "./autosave";

type FrameOp = {
  [Op in keyof Operations]: Operations[Op][1] extends Frame ? Op : never;
}[keyof Operations];

/** How Solve is watched: a pause between turns, and the moves in each. */
export const SPEEDS = [
  { name: "1×", pauseMs: 220, moves: 1 },
  { name: "3×", pauseMs: 70, moves: 1 },
  { name: "20×", pauseMs: 30, moves: 3 },
] as const;
/** A move that is no step, such as a sonar, needs longer to be seen. */
const PAUSES_FOR_AN_ACTION = 4;

const pause = (ms: number) => new Promise((resume) => setTimeout(resume, ms));

/** One play, as the page sees it: sends the player's wishes, and holds the engine's latest frame. */
export class Play {
  /** Null until Python has answered. */
  readonly frame = signal<Frame | null>(null);
  readonly view = signal<View | null>(null);
  readonly status = computed(() => this.frame.value?.view.status ?? "loading");
  readonly about = signal<LevelAbout>({ title: "", note: "", text: "" });
  readonly problem = signal("");
  readonly solving = signal(false);
  readonly watching = signal(false);
  /** The cell that is being explored in words, and the latest words that were asked for. */
  readonly cursor = signal<Cell | null>(null);
  readonly description = signal("");
  readonly showsDanger = signal(false);
  /** Set once the play is over. */
  readonly review = signal<Review | null>(null);
  readonly speed = signal(0);
  readonly opened: Promise<unknown>;
  private readonly autosave: Autosave;
  /** Counts the player's wishes, so that a walk or Solve can tell that it was interrupted. */
  private wish = 0;
  private pace: { pauseMs: number; moves: number } | null = null;
  private isClosed = false;
  private isMarking = false;

  constructor(readonly puzzle: Puzzle) {
    this.autosave = new Autosave(puzzle.key, () => this.catchUp());
    const record = this.autosave.takeNews();
    this.view.value = (record && this.autosave.snapshot) || puzzle.view || null;
    this.about.value = { title: puzzle.title ?? "", note: puzzle.note ?? "", text: puzzle.text };
    this.opened = this.open(record ?? puzzle.replay);
    this.catchUp();
  }

  move = (word: string) => this.ask("move", { word });
  undo = () => this.ask("undo", {});
  redo = () => this.ask("redo", {});
  seek = (cursor: number) => this.ask("seek", { cursor });
  assist = () => this.send("assist", {});
  hint = () => this.ask("hint", {});

  restart = () => {
    this.showsDanger.value = false;
    return this.ask("restart", {});
  };

  readOut = async () => {
    this.description.value = await engine.call("describe", {});
  };

  async explore(towards: Point): Promise<void> {
    const view = this.view.value;
    if (!view) return;
    const cell = nudged(this.cursor.value ?? view.position, towards, view.rows);
    this.cursor.value = cell;
    this.description.value = await engine.call("describe", { cell });
  }

  toggleDanger = () => {
    this.showsDanger.value = !this.showsDanger.value;
    if (this.showsDanger.value) this.assist();
  };

  async travel(cell: Cell): Promise<void> {
    const asking = this.ask("travel", { cell });
    const { wish } = this;
    const way = (await asking)?.way ?? [];
    for (const word of way) {
      if (wish !== this.wish) return;
      const frame = await this.send("move", { word });
      if (frame?.view.status !== "playing") return;
      await pause(Math.max(16, Math.min(100, 1400 / way.length)));
    }
  }

  toggleSolve(): Promise<void> {
    return this.keepGoing(this.solving, (moves) => this.send("agent", { moves }));
  }

  /** Plays the timeline on from here, or from its start if this is its end. */
  toggleWatch(): Promise<void> {
    return this.keepGoing(this.watching, async (moves) => {
      const { cursor, length } = this.frame.value ?? { cursor: 0, length: 0 };
      const frame = await this.send("seek", { cursor: cursor < length ? cursor + moves : 0 });
      return frame && frame.cursor < frame.length ? frame : null;
    });
  }

  /** Watches the whole timeline, at whatever pace fits it into about `ms`. */
  async skim(ms: number): Promise<void> {
    const { wish } = this;
    const length = (await this.send("seek", { cursor: 0 }))?.length;
    if (!length || wish !== this.wish) return;
    const [slowest, , fastest] = SPEEDS;
    const pauseMs = Math.max(fastest.pauseMs, Math.min(slowest.pauseMs, ms / length));
    this.pace = { pauseMs, moves: Math.ceil((length * pauseMs) / ms) };
    await this.toggleWatch();
  }

  private async keepGoing(
    isGoing: Signal<boolean>,
    turn: (moves: number) => Promise<Frame | null>,
  ): Promise<void> {
    const wasGoing = isGoing.value;
    this.interrupt();
    if (wasGoing) return;
    const { wish } = this;
    isGoing.value = true;
    while (wish === this.wish) {
      const { pauseMs, moves } = this.pace ?? SPEEDS[this.speed.value] ?? SPEEDS[0];
      const frame = await turn(moves);
      if (frame?.view.status !== "playing") break;
      await pause(pauseMs * (frame.view.entered.length ? 1 : PAUSES_FOR_AN_ACTION));
    }
    if (wish === this.wish) isGoing.value = false;
  }

  close(): void {
    this.interrupt();
    this.isClosed = true;
    this.autosave.close();
  }

  private open(record: string | undefined): Promise<Frame | null> {
    const { text, own } = this.puzzle;
    this.interrupt();
    return this.send("open", { level: text, record, same_edition: own !== undefined });
  }

  /** Takes up what was done elsewhere: moves in another tab, or a look in the lab or the editor. */
  private async catchUp(): Promise<void> {
    const record = this.autosave.takeNews(this.frame.value?.record);
    if (record) this.open(record);
    if (this.isMarking || !this.autosave.wasLaidOpen) return;
    this.isMarking = true;
    if (await this.assist()) this.autosave.saveAsAssisted();
    this.isMarking = false;
  }

  private interrupt(): void {
    this.wish++;
    this.solving.value = this.watching.value = false;
  }

  private ask<Op extends FrameOp>(op: Op, args: Operations[Op][0]): Promise<Frame | null> {
    this.catchUp();
    this.interrupt();
    this.cursor.value = null;
    return this.send(op, args);
  }

  private async send<Op extends FrameOp>(op: Op, args: Operations[Op][0]): Promise<Frame | null> {
    try {
      const frame: Frame = await engine.call(op, args);
      // If the level could not be opened, the engine's answers are about some other play.
      return this.isClosed || this.problem.value ? null : this.accept(frame);
    } catch (error) {
      if (op === "open") this.problem.value = (error as Error).message;
      if (!(error instanceof InputError || this.problem.value)) throw error;
      return null;
    }
  }

  private accept(sent: Frame): Frame {
    const frame = { ...sent, view: { ...this.frame.value?.view, ...sent.view } };
    if (frame.unreadable) this.autosave.setAside();
    // Only a change is saved, so that a look cannot undo what another tab has done.
    if (!frame.level && frame.record !== this.frame.value?.record) this.autosave.save(frame);
    if (this.puzzle.key) played.value = { key: this.puzzle.key, frame };
    engine.resume = { level: this.puzzle.text, record: frame.record };
    batch(() => {
      if (frame.level) {
        this.about.value = { ...frame.level, title: frame.level.title || this.about.value.title };
      }
      this.description.value = "";
      this.frame.value = frame;
      this.view.value = frame.view;
      if (frame.view.status === "playing" || frame.level) this.review.value = null;
    });
    if (frame.view.status !== "playing" && !this.review.value && this.puzzle.key)
      this.fetchReview(frame);
    return frame;
  }

  private async fetchReview({ view, assisted, retry, record }: Frame): Promise<void> {
    const review = await engine.call("review", {});
    // The player may have moved on to another level before the engine was asked.
    if (!review || this.isClosed || this.frame.value?.view.status === "playing") return;
    this.review.value = review;
    if (view.status === "won" && this.puzzle.earnsStars) {
      keepIfBest(this.puzzle.key, {
        stars: review.stars,
        steps: view.steps,
        assisted,
        retry,
        record,
      });
    }
  }
}
