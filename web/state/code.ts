import { batch, type Signal, signal } from "@preact/signals";
import { InputError } from "../runtime/engine";
import type { RunLog } from "../runtime/program-run";
import type { Cell, GameName, RunResult, TaskJson, View } from "../runtime/protocol";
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
  /** For a task on a problem: the level with nothing hidden. */
  readonly wholeMap = signal<View | null>(null);
  /** Why the task cannot be set on this level. */
  readonly error = signal("");
  readonly isRunning = signal(false);
  private isStopped = false;
  private isClosed = false;

  constructor(
    puzzle: Puzzle,
    readonly task: TaskJson,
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
    services.engine.call("can_set", { level: text, task }).then(
      () => this.revealMap(puzzle),
      (error) => {
        this.error.value = error.message;
      },
    );
  }

  run(source: string, programKey: string): Promise<void> {
    return this.whileRunning(async () => {
      const run = await this.judge(source, this.puzzle.value);
      this.services.events.emit("programJudged", run.result, { game: programKey, source });
      if (!this.isClosed) this.show(run);
    });
  }

  /** The level's pack, then one new level of each preset, which no program can have been fitted to. */
  runAll(source: string, game: GameName): Promise<void> {
    const { catalogue, engine } = this.services;
    const seed = randomSeed();
    const madeForProblem = catalogue.packs.find(
      ({ problem }) => problem && problem === this.task.problem,
    );
    const pack = madeForProblem?.name ?? this.puzzle.value.pack ?? null;
    // A preset that is named after a pack needs as much of a program as that pack does.
    const packOf = (preset: string) =>
      catalogue.packs.find(({ name }) => name === preset)?.name ?? null;
    const presets = gameInfo(catalogue, game).presets.filter(({ name }) => packOf(name) === pack);
    const levels = [
      ...levelsOf(catalogue, game, pack).map((entry) => ({
        title: entry.title,
        load: async () => bundledPuzzle(entry),
      })),
      ...presets.map(({ name: preset }) => ({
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
          this.task.name === "play" ? engine.call("par", { level: puzzle.text }) : null,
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
    if (run.puzzle !== this.puzzle.value) this.revealMap(run.puzzle);
    batch(() => {
      this.puzzle.value = run.puzzle;
      this.replay.value = replay;
      this.shown.value = run;
      this.modelPath.value = null;
    });
    if (this.shouldAnimate() && this.task.name === "play") replay.playback.watchWithin(REPLAY_MS);
  }

  /** The engine gives an answer only to a play of that level, which it marks as assisted. */
  toggleModelPath = async () => {
    const run = this.shown.value;
    if (!run || this.modelPath.value) {
      this.modelPath.value = null;
      return;
    }
    const play = new Play(run.puzzle, this.services);
    const path = await play.session.call("model_path", { task: this.task, lines: run.log.lines });
    play.close();
    if (run === this.shown.value) this.modelPath.value = path;
  };

  close = () => {
    this.isClosed = this.isStopped = true;
    this.runner.close();
    this.replay.value.close();
  };

  private async revealMap(puzzle: Puzzle): Promise<void> {
    if (this.task.name === "play" || this.isClosed) return;
    const play = new Play(puzzle, this.services);
    const view = await play.session.call("whole_map", {});
    play.close();
    if (puzzle === this.puzzle.value) this.wholeMap.value = view;
  }

  private async judge(source: string, puzzle: Puzzle): Promise<Run> {
    const [level, { task }] = [puzzle.text, this];
    const { log, end } = await this.runner.run({ kind: "program", source, level, task });
    const result = await this.services.engine.call("verdict", {
      ...{ level, task },
      lines: log.lines,
      output: log.prints.map(({ text }) => text).join(""),
      end,
    });
    return { puzzle, source, log, result };
  }

  private async whileRunning(job: () => Promise<void>): Promise<void> {
    if (this.isRunning.value || this.error.value) return;
    this.isStopped = false;
    batch(() => {
      this.isRunning.value = true;
      this.shown.value = this.modelPath.value = null;
      this.rows.value = [];
      this.total.value = 0;
    });
    try {
      await job();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.error.value = error.message;
    } finally {
      this.runner.release();
      this.isRunning.value = false;
      if (!this.isClosed) this.runner.prepareSpare();
    }
  }
}
