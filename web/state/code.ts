import { batch, computed, effect, type Signal, signal } from "@preact/signals";
import { InputError } from "../runtime/engine";
import type { Cell, GameName, PartInfo, PartTotal, TaskJson, View } from "../runtime/protocol";
import { recordOf } from "../runtime/record";
import { Debugger } from "./debug/debugger";
import { latestOnly } from "./latest-only";
import { parOf } from "./par";
import { Play } from "./play";
import { ProgramJobs, type ProgramRunner, type Run } from "./program-jobs";
import type { Puzzle } from "./puzzle";
import { levelsToRun } from "./run-all";
import type { Services } from "./services";

export interface Row {
  title: string;
  run: Run;
  par: number | null;
  part?: PartInfo;
}

/** In a lesson, the sources that a program may call. */
type EarlierCode = Record<"own" | "ours", string[]>;

/** The state of the Code screen: what is running, what came of it, and the run on the board. */
export class CodeState {
  /** The moves on the board. They are never saved, so a run leaves the user's own play alone. */
  readonly replay: Signal<Play>;
  /** For a task on a problem, the board has the level with nothing hidden instead. */
  readonly wholeMap = signal<View | null>(null);
  /** The level on the board, which is the one that Run runs. */
  readonly puzzle: Signal<Puzzle>;
  readonly shown = signal<Run | null>(null);
  /** Of the shown run, once it has been recorded. */
  readonly debugger = signal<Debugger | null>(null);
  /** The run that the search for a failing map began from, while that map is shown. */
  readonly origin = signal<Run | null>(null);
  /** What came of the last such search, if it found nothing. */
  readonly searchNote = signal("");
  /** A right answer to the shown run's level, once it has been asked for. */
  readonly modelPath = signal<Cell[] | null>(null);
  readonly rows = signal<Row[]>([]);
  /** For each part of an assignment that Run all has finished. */
  readonly marks = signal(new Map<PartInfo, PartTotal>());
  /** How many levels Run all has to judge. */
  readonly total = signal(0);
  readonly isEarlierCodeAtFault = signal(false);
  /** Why the task cannot be set on this level. */
  readonly error = signal("");
  readonly activity = signal<"judging" | "recording" | "searching" | null>(null);
  /** A recording is not waited for: it gives way to whatever is asked for next. */
  readonly isRunning = computed(() => !!this.activity.value && this.activity.value !== "recording");
  private readonly currentTask: Signal<TaskJson>;
  private readonly jobs: ProgramJobs;
  private readonly stopFollowing: () => void;
  private lastJob: Promise<void> = Promise.resolve();
  private job = { isStopped: false };
  private isClosed = false;

  constructor(
    puzzle: Puzzle,
    task: TaskJson,
    private readonly services: Services,
    private readonly runner: ProgramRunner,
    private readonly shouldAnimate: () => boolean,
  ) {
    this.jobs = new ProgramJobs(services.engine, runner, services.catalogue);
    this.currentTask = signal(task);
    this.puzzle = signal(puzzle);
    const { text, title, view } = puzzle;
    this.replay = signal(new Play({ text, title, view }, services));
    // The sandbox waits for the engine, which needs the same files and the same processors.
    this.replay.value.opened.then(() => {
      if (!this.isClosed && !this.activity.value) runner.prepareSpare();
    });
    services.engine.call("can_set", { level: text, task }).then(
      () => this.revealMap(puzzle),
      (error) => {
        this.error.value = error.message;
      },
    );
    this.stopFollowing = effect(() => {
      if (this.debugger.value?.moves.value !== undefined && this.task.name === "play")
        this.followMoves();
    });
  }

  /** It changes when a run of another part of an assignment is shown. */
  get task(): TaskJson {
    return this.currentTask.value;
  }

  run(source: string, programKey: string): void {
    this.start("judging", async (isStopped) => {
      this.clear();
      const run = await this.jobs.judge(source, this.puzzle.value, this.task);
      this.services.events.emit("programJudged", run.result, { game: programKey, source });
      await this.present(run, isStopped);
    });
  }

  runAll(source: string, game: GameName): void {
    const levels = levelsToRun(
      this.services,
      game,
      this.origin.value?.puzzle ?? this.puzzle.value,
      this.task,
    );
    this.start("judging", async (isStopped) => {
      this.clear();
      this.total.value = levels.length;
      for (const [number, { title, part, load }] of levels.entries()) {
        const [puzzle, task] = [await load(), part?.task ?? this.task];
        if (isStopped()) return;
        const [run, par] = await Promise.all([
          this.jobs.judge(source, puzzle, task),
          task.name === "play" ? parOf(this.services, puzzle.text) : null,
        ]);
        if (isStopped()) return; // A level that was cut short has neither passed nor failed.
        this.rows.value = [...this.rows.value, { title, run, par, part }];
        if (part && part !== levels[number + 1]?.part) await this.markPart(part);
      }
    });
  }

  /**
   * Judges on each puzzle until one fails. Then it shows that one or, if none did, the first.
   * A program that fails with the learner's `own` earlier code, and passes with `ours`, is right.
   */
  runOnEach(source: string, earlier: EarlierCode, puzzles: Puzzle[], onPassed: () => void): void {
    this.start("judging", async (isStopped) => {
      this.clear();
      this.isEarlierCodeAtFault.value = false;
      this.jobs.earlier = earlier.own;
      for (const puzzle of puzzles) {
        let run = await this.jobs.judge(source, puzzle, this.task);
        if (!run.result.passed && !isStopped() && `${this.jobs.earlier}` !== `${earlier.ours}`) {
          this.jobs.earlier = earlier.ours;
          const again = await this.jobs.judge(source, puzzle, this.task);
          this.isEarlierCodeAtFault.value = again.result.passed;
          if (again.result.passed) run = again;
          else this.jobs.earlier = earlier.own;
        }
        this.rows.value = [...this.rows.value, { title: puzzle.title ?? "", run, par: null }];
        if (!run.result.passed) return this.present(run, isStopped);
        if (isStopped()) return;
      }
      onPassed();
      await this.present((this.rows.value[0] as Row).run, isStopped);
    });
  }

  /** The line to point at in the editor. Once the program is edited, its lines are not the run's. */
  lineIn(source: string): number | null {
    const [run, debug] = [this.shown.value, this.debugger.value];
    if (run?.source !== source) return null;
    return debug ? debug.recording.lineAt(debug.stepper.step.value) : (run.result.line ?? null);
  }

  private async markPart(part: PartInfo): Promise<void> {
    const results = this.rows.value
      .filter((row) => row.part === part)
      .map(
        ({
          run: {
            puzzle,
            result: { verdict, steps, expanded, reference },
          },
        }) => ({
          level: puzzle.text,
          result: { verdict, steps, expanded, reference },
        }),
      );
    const marks = await this.services.engine.call("part_total", { scheme: part.scheme, results });
    this.marks.value = new Map([...this.marks.value, [part, marks]]);
  }

  /** Opens a run that was judged earlier. During Run all it can be seen, but not yet recorded. */
  show(run: Run): void {
    this.origin.value = null;
    if (this.isRunning.value) this.putOnBoard(run);
    else this.start("recording", (isStopped) => this.present(run, isStopped));
  }

  record = (): void => {
    const run = this.shown.value;
    if (run) this.start("recording", (isStopped) => this.openInDebugger(run, isStopped));
  };

  /** Shrinks the shown run's level or, if that run passed, looks for a level where it does not. */
  findFailure = (): void => {
    const run = this.shown.value;
    if (!run) return;
    this.start("searching", async (isStopped) => {
      this.searchNote.value = "";
      const { found, log } = await this.jobs.findFailure(run, isStopped);
      if (found) {
        this.origin.value ??= run;
        await this.present(found, isStopped, true);
      } else if (!isStopped()) {
        this.searchNote.value = run.result.passed
          ? `It passed on ${log.tried.toLocaleString("en")} new maps too.`
          : "No smaller map was found that fails in the same way.";
      }
    });
  };

  stop = () => {
    this.job.isStopped = true;
    this.runner.stop();
  };

  /** The engine gives an answer only to a play of that level, which it marks as assisted. */
  toggleModelPath = async () => {
    const run = this.shown.value;
    if (!run || this.modelPath.value) {
      this.modelPath.value = null;
      return;
    }
    const play = new Play(run.puzzle, this.services);
    const path = await play.session.call("model_path", { task: this.task, lines: run.lines });
    play.close();
    if (run === this.shown.value) this.modelPath.value = path;
  };

  close = () => {
    this.isClosed = this.job.isStopped = true;
    this.stopFollowing();
    this.debugger.value?.stepper.pause();
    this.runner.close();
    this.replay.value.close();
  };

  private clear(): void {
    this.debugger.value?.stepper.pause();
    batch(() => {
      this.shown.value = this.debugger.value = this.modelPath.value = null;
      this.rows.value = [];
      this.marks.value = new Map();
      this.total.value = 0;
    });
  }

  private putOnBoard(run: Run): void {
    this.debugger.value?.stepper.pause();
    batch(() => {
      this.currentTask.value = run.task;
      if (run.puzzle !== this.puzzle.value) this.revealMap(run.puzzle);
      this.puzzle.value = run.puzzle;
      this.shown.value = run;
      this.debugger.value = this.modelPath.value = null;
      this.searchNote.value = "";
      this.openReplay(run.puzzle, run.result.record);
    });
  }

  private openReplay({ text, title }: Puzzle, replay: string): void {
    this.replay.value.close();
    this.replay.value = new Play({ text, title, replay }, this.services);
  }

  /** Shows the verdict at once, and then records the run. */
  private async present(run: Run, isStopped: () => boolean, showsAnswer = false): Promise<void> {
    if (this.isClosed) return;
    this.putOnBoard(run);
    if (showsAnswer && this.task.name !== "heuristic") this.toggleModelPath();
    if (!run.wasCutShort) await this.openInDebugger(run, isStopped);
  }

  private async openInDebugger(run: Run, isStopped: () => boolean): Promise<void> {
    if (isStopped()) return;
    this.activity.value = "recording";
    const { recording, remark, moves } = await this.jobs.record(run);
    const view = this.replay.value.view.value;
    if (isStopped() || run !== this.shown.value || !view || recording.lastStep < 0) return;
    const map = { rows: view.rows, position: run.result.start };
    const opened = new Debugger(recording, map, remark);
    const { slip_expansion: slip, passed } = run.result;
    if (slip) opened.goToExpansion(slip);
    else if (passed && this.shouldAnimate()) opened.stepper.togglePlay();
    else opened.stepper.seek(Number.POSITIVE_INFINITY);
    batch(() => {
      if (this.task.name === "play" && `${moves}` !== `${run.result.moves}`) {
        const marks = { cursor: 0, assisted: false, retry: false };
        this.openReplay(
          run.puzzle,
          recordOf({ level: run.puzzle.text, moves: moves.join(" "), ...marks }),
        );
      }
      this.debugger.value = opened;
    });
    performance.mark("mazework:recorded");
  }

  private readonly followMoves = latestOnly(async () => {
    const moves = this.debugger.peek()?.moves.peek();
    if (moves !== undefined) await this.replay.peek().seek(moves);
  });

  private async revealMap(puzzle: Puzzle): Promise<void> {
    if (this.task.name === "play" || this.isClosed) return;
    const play = new Play(puzzle, this.services);
    const view = await play.session.call("whole_map", {});
    play.close();
    if (puzzle === this.puzzle.value) this.wholeMap.value = view;
  }

  /** One job at a time has the sandbox. It is a fresh one, so no run sees what another left. */
  private start(
    activity: "judging" | "recording" | "searching",
    work: (isStopped: () => boolean) => Promise<void>,
  ): void {
    if (this.isRunning.value || this.error.value) return;
    this.stop();
    const job = { isStopped: false };
    this.job = job;
    this.activity.value = activity;
    this.lastJob = this.lastJob.then(async () => {
      try {
        if (!job.isStopped) await work(() => job.isStopped);
      } catch (error) {
        if (!(error instanceof InputError)) reportError(error);
        this.error.value = (error as Error).message;
      } finally {
        this.runner.release();
        if (job === this.job) this.activity.value = null;
        if (!this.isClosed) this.runner.prepareSpare();
      }
    });
  }
}
