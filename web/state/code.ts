import { batch, type Signal, signal } from "@preact/signals";
import type { RunLog } from "../runtime/program-run";
import type { Cell, GameName, RunResult } from "../runtime/protocol";
import type { Runner } from "../runtime/runner";
import { gameInfo, levelsOf } from "./catalogue";
import { Play } from "./play";
import { bundledPuzzle, type Puzzle, randomSeed, textPuzzle } from "./puzzle";
import type { Services } from "./services";

const REPLAY_MS = 4000;

export interface Run {
  puzzle: Puzzle;
  source: string;
  log: RunLog;
  result: RunResult;
}

export interface Row {
  title: string;
  run: Run;
  par: number | null;
}

export type ProgramRunner = Pick<Runner, "prepareSpare" | "run" | "stop" | "release" | "close">;

/** The state of the Code screen: what is running, what came of it, and the replay on the board. */
export class CodeState {
  /** What is on the board. It is never saved, so a run leaves the user's own play alone. */
  readonly replay: Signal<Play>;
  /** The level on the board, which is the one that Run runs. A row of Run all changes it. */
  readonly puzzle: Signal<Puzzle>;
  readonly shown = signal<Run | null>(null);
  /** A right answer to the shown run's level, once it has been asked for. */
  readonly modelPath = signal<Cell[] | null>(null);
  readonly rows = signal<Row[]>([]);
  /** How many levels Run all has to judge. */
  readonly total = signal(0);
  readonly isRunning = signal(false);
  private isStopped = false;
  private isClosed = false;

  constructor(
    puzzle: Puzzle,
    private readonly services: Services,
    private readonly runner: ProgramRunner,
    private readonly shouldAnimate: () => boolean,
  ) {
    this.puzzle = signal(puzzle);
    const { text, title, view } = puzzle;
    this.replay = signal(new Play({ text, title, view }, services));
    // The sandbox waits for the engine, which needs the same files and the same processors.
    this.replay.value.opened.then(() => {
      if (!this.isClosed && !this.isRunning.value) runner.prepareSpare();
    });
  }

  run(source: string): Promise<void> {
    return this.whileRunning(async () => {
      const run = await this.judge(source, this.puzzle.value);
      this.services.events.emit("programJudged", run.result, source);
      if (!this.isClosed) this.show(run);
    });
  }

  /** The campaign, then one new level of each preset, which no program can have been fitted to. */
  runAll(source: string, game: GameName): Promise<void> {
    const { catalogue, engine } = this.services;
    const seed = randomSeed();
    const levels = [
      ...levelsOf(catalogue, game).map((entry) => ({
        title: entry.title,
        load: async () => bundledPuzzle(entry),
      })),
      ...gameInfo(catalogue, game).presets.map(({ name: preset }) => ({
        title: `New: ${preset} ${seed}`,
        load: () => engine.call("generate", { game, preset, seed }).then(textPuzzle),
      })),
    ];
    return this.whileRunning(async () => {
      this.total.value = levels.length;
      for (const { title, load } of levels) {
        const puzzle = await load();
        if (this.isStopped) return;
        const [run, par] = await Promise.all([
          this.judge(source, puzzle),
          engine.call("par", { level: puzzle.text }),
        ]);
        if (this.isStopped) return; // A level that was cut short has neither passed nor failed.
        this.rows.value = [...this.rows.value, { title, run, par }];
      }
    });
  }

  stop = () => {
    this.isStopped = true;
    this.runner.stop();
  };

  /** Puts a run on the board, and plays it through to where its verdict was reached. */
  show(run: Run): void {
    this.replay.value.close();
    const replay = new Play(
      { text: run.puzzle.text, title: run.puzzle.title, replay: run.result.record },
      this.services,
    );
    batch(() => {
      this.puzzle.value = run.puzzle;
      this.replay.value = replay;
      this.shown.value = run;
      this.modelPath.value = null;
    });
    if (this.shouldAnimate()) replay.playback.watchWithin(REPLAY_MS);
  }

  /** The engine gives an answer only to a play of that level, which it marks as assisted. */
  toggleModelPath = async () => {
    const run = this.shown.value;
    if (!run || this.modelPath.value) {
      this.modelPath.value = null;
      return;
    }
    const play = new Play(run.puzzle, this.services);
    const path = await play.session.call("model_path", { run_record: run.result.record });
    play.close();
    if (run === this.shown.value) this.modelPath.value = path;
  };

  close = () => {
    this.isClosed = this.isStopped = true;
    this.runner.close();
    this.replay.value.close();
  };

  private async judge(source: string, puzzle: Puzzle): Promise<Run> {
    const { log, end } = await this.runner.run(source, puzzle.text);
    const result = await this.services.engine.call("verdict", {
      level: puzzle.text,
      moves: log.moves.map(({ word }) => word),
      output: log.prints.map(({ text }) => text).join(""),
      end,
    });
    return { puzzle, source, log, result };
  }

  private async whileRunning(job: () => Promise<void>): Promise<void> {
    if (this.isRunning.value) return;
    this.isStopped = false;
    batch(() => {
      this.isRunning.value = true;
      this.shown.value = this.modelPath.value = null;
      this.rows.value = [];
      this.total.value = 0;
    });
    try {
      await job();
    } finally {
      this.runner.release();
      this.isRunning.value = false;
      if (!this.isClosed) this.runner.prepareSpare();
    }
  }
}
