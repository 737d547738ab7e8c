import { batch, effect, type Signal, signal } from "@preact/signals";
import { latestOnly } from "../runtime/engine";
import { t, tn } from "../runtime/language";
import type { Cell, GraphDrawing, TaskJson, View } from "../runtime/protocol";
import { recordOf } from "../runtime/record";
import type { SandboxRunner } from "../runtime/sandbox-runner";
import { partOf } from "./assignment";
import type { BoardShape } from "./debug/cell-readers";
import { Debugger } from "./debug/debugger";
import type { Recording } from "./debug/recording";
import { JobQueue } from "./job-queue";
import { Play } from "./play";
import { isSameProgram, type Program, ProgramJobs, type Run, textOf } from "./program-jobs";
import { hasMap, type Puzzle } from "./puzzle";
import type { Services } from "./services";

/** The last step of all, if that line never ran. */
function lastStepOn(recording: Recording, line: number | null): number {
  let step = recording.lastStep;
  while (step >= 0 && recording.lineAt(step) !== line) step--;
  return step < 0 ? recording.lastStep : step;
}

function describeNothingFound({ puzzle, result }: Run, tried: number): string {
  if (puzzle.isGraph)
    return result.passed
      ? tn("It passed on {count} new graph too.", "It passed on {count} new graphs too.", tried)
      : t("No smaller graph was found that fails in the same way.");
  return result.passed
    ? tn("It passed on {count} new map too.", "It passed on {count} new maps too.", tried)
    : t("No smaller map was found that fails in the same way.");
}

/** The run on the board: its verdict, its recording, and the search for a map that it fails on. */
export class CodeState {
  /** The moves on the board, if there is one. They are never saved, so the user's own play is safe. */
  readonly replay: Signal<Play | null>;
  /** For a task on a problem, the board has the level with nothing hidden instead. */
  readonly wholeMap = signal<View | null>(null);
  /** Or it has a graph. */
  readonly graph = signal<GraphDrawing | null>(null);
  /** The level on the board, which is the one that Run runs. */
  readonly puzzle: Signal<Puzzle>;
  readonly shown = signal<Run | null>(null);
  /** Of the shown run, once it has been recorded. */
  readonly debugger = signal<Debugger | null>(null);
  /** Why the shown run has no recording. */
  readonly recordingNote = signal("");
  /** What is in the editor now, and the key that it is saved under. */
  readonly written = signal<{ program: Program; key: string } | null>(null);
  /** The run that the search for a failing map began from, while that map is shown. */
  readonly origin = signal<Run | null>(null);
  /** What came of the last such search, if it found nothing. */
  readonly searchNote = signal("");
  /** A right answer to the shown run's level, once it has been asked for. */
  readonly solutionPath = signal<Cell[] | null>(null);
  readonly queue: JobQueue;
  readonly jobs: ProgramJobs;
  private readonly currentTask: Signal<TaskJson>;
  private readonly stopFollowing: () => void;

  constructor(
    puzzle: Puzzle,
    task: TaskJson,
    protected readonly services: Services,
    runner: SandboxRunner,
    private readonly reducedMotion: { matches: boolean },
  ) {
    this.queue = new JobQueue(runner);
    this.jobs = new ProgramJobs(services.engine, runner, services.catalogue);
    this.currentTask = signal(task);
    this.puzzle = signal(puzzle);
    const { text, title, view } = puzzle;
    this.replay = signal(hasMap(puzzle) ? new Play({ text, title, view }, services) : null);
    // An assignment was checked when it was published, and a teacher's problem can be slow to solve.
    const checking = partOf(services.catalogue, task)
      ? Promise.resolve()
      : services.engine.call("can_set", { level: text, task });
    checking.then(
      () => this.revealMap(puzzle),
      (error) => {
        this.queue.error.value = error.message;
      },
    );
    // The sandbox waits for the engine, which needs the same files and the same processors.
    (this.replay.value?.opened ?? checking.catch(() => {})).then(() => {
      if (!this.queue.isClosed && !this.queue.activity.value) runner.prepareSpare();
    });
    this.stopFollowing = effect(() => {
      if (this.debugger.value?.moves.value !== undefined && this.task.name === "play")
        this.followMoves();
    });
  }

  /** It changes when a run of another part of an assignment is shown. */
  get task(): TaskJson {
    return this.currentTask.value;
  }

  /** The program's route through a problem, once the debugger has come to the end of its run. */
  get answer(): Cell[] | null {
    const isAtEnd = this.debugger.value?.stepper.isAtEnd ?? true;
    const hasRoute = ["search", "model"].includes(this.task.name);
    return (isAtEnd && hasRoute && this.shown.value?.result.path) || null;
  }

  /** False if another job is in the way. */
  run(puzzle = this.puzzle.value): boolean {
    return this.startJudging(async (isStopped) =>
      this.present(await this.judgeWritten(puzzle), isStopped),
    );
  }

  /** Whether the program has changed since that run. */
  isOutOfDate(run?: Program | null): boolean {
    const program = this.written.value?.program;
    return !!run && !!program && !isSameProgram(run, program);
  }

  /** Takes the last run off the board, and then does `work`. */
  startJudging(work: (isStopped: () => boolean) => Promise<void>): boolean {
    return this.queue.start("judging", (isStopped) => {
      this.clear();
      return work(isStopped);
    });
  }

  /** The line to point at in the editor. Once the program is edited, its lines are not the run's. */
  lineIn(source: string, file = ""): number | null {
    const run = this.shown.value;
    const debug = this.debugger.value;
    if (!run || textOf(run, file) !== source || (debug?.file.value ?? "") !== file) return null;
    return debug ? debug.recording.lineAt(debug.stepper.step.value) : (run.result.line ?? null);
  }

  /** Opens a run that was judged earlier. During Run all it can be seen, but not yet recorded. */
  show(run: Run): void {
    this.origin.value = null;
    if (this.queue.isRunning.value) this.putOnBoard(run);
    else this.queue.start("recording", (isStopped) => this.present(run, isStopped));
  }

  /** The program may have been mended on the small map, and then it is judged again. */
  backToOrigin = (): void => {
    const origin = this.origin.value;
    if (origin && this.isOutOfDate(origin) && this.run(origin.puzzle)) this.origin.value = null;
    else if (origin) this.show(origin);
  };

  record = (): void => {
    const run = this.shown.value;
    if (run) this.queue.start("recording", (isStopped) => this.openInDebugger(run, isStopped));
  };

  /** Shrinks the shown run's level or, if that run passed, looks for a level where it does not. */
  findFailure(showsAnswer: boolean): void {
    const shown = this.shown.value;
    if (!shown) return;
    this.queue.start("searching", async (isStopped) => {
      this.searchNote.value = "";
      const run = this.isOutOfDate(shown) ? await this.judgeWritten(shown.puzzle) : shown;
      if (run !== shown && !this.queue.isClosed) this.putOnBoard(run);
      if (isStopped()) return;
      const { found, log } = await this.jobs.findFailure(run, isStopped);
      if (found) {
        this.origin.value ??= run;
        await this.present(found, isStopped, showsAnswer);
      } else if (!isStopped()) {
        this.searchNote.value = describeNothingFound(run, log.tried);
      }
    });
  }

  /** The engine gives an answer only to a play of that level, which it marks as assisted. */
  toggleSolutionPath = async () => {
    const run = this.shown.value;
    if (!run || this.solutionPath.value) {
      this.solutionPath.value = null;
      return;
    }
    const asked = { task: this.task, lines: run.lines };
    const play = run.puzzle.isGraph ? null : new Play(run.puzzle, this.services);
    const path = await (play?.session.call("solution_path", asked) ??
      this.services.engine.call("graph_solution_path", { ...asked, level: run.puzzle.text }));
    play?.close();
    if (run === this.shown.value) this.solutionPath.value = path;
  };

  close = () => {
    this.queue.close();
    this.stopFollowing();
    this.debugger.value?.stepper.pause();
    this.replay.value?.close();
  };

  private async judgeWritten(puzzle: Puzzle): Promise<Run> {
    const { program, key } = this.written.value ?? { program: { source: "" }, key: "" };
    const run = await this.jobs.judge({ ...program, puzzle, task: this.task });
    this.services.events.emit("programJudged", run.result, { game: key, source: program.source });
    return run;
  }

  private clear(): void {
    this.debugger.value?.stepper.pause();
    batch(() => {
      this.shown.value = this.debugger.value = this.solutionPath.value = null;
      this.recordingNote.value = "";
    });
  }

  private putOnBoard(run: Run): void {
    batch(() => {
      this.clear();
      this.currentTask.value = run.task;
      if (run.puzzle !== this.puzzle.value) this.revealMap(run.puzzle);
      this.puzzle.value = run.puzzle;
      this.shown.value = run;
      this.searchNote.value = "";
      this.openReplay(run.puzzle, run.result.record);
    });
  }

  private openReplay({ text, title }: Puzzle, replay: string | null): void {
    this.replay.value?.close();
    this.replay.value = replay ? new Play({ text, title, replay }, this.services) : null;
  }

  /** Shows the verdict at once, and then records the run. */
  protected async present(run: Run, isStopped: () => boolean, showsAnswer = false): Promise<void> {
    if (this.queue.isClosed) return;
    this.putOnBoard(run);
    if (showsAnswer && this.task.name !== "heuristic") this.toggleSolutionPath();
    if (!run.wasCutShort) await this.openInDebugger(run, isStopped);
  }

  private async openInDebugger(run: Run, isStopped: () => boolean): Promise<void> {
    if (isStopped()) return;
    this.queue.activity.value = "recording";
    const { recording, remark, moves } = await this.jobs.record(run);
    const { start } = run.result;
    const map = start && (await this.shapeOf(run.puzzle, start));
    if (isStopped() || run !== this.shown.value) return;
    if (recording.lastStep < 0) this.recordingNote.value = remark;
    if (recording.lastStep < 0 || (start && !map)) return;
    const opened = new Debugger(recording, map, remark);
    const { slip_expansion: slip, passed } = run.result;
    if (slip) opened.goToExpansion(slip);
    else if (run.isDiagnosed) opened.stepper.seek(lastStepOn(recording, run.result.line));
    else if (passed && map && !this.reducedMotion.matches) opened.stepper.togglePlay();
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

  private async shapeOf({ text, isGraph }: Puzzle, start: Cell): Promise<BoardShape | null> {
    if (isGraph) {
      const graph = await this.services.engine.call("draw_graph", { text });
      return { height: 1, width: graph.nodes.length, start, graph };
    }
    const rows = this.replay.value?.view.value?.rows;
    return rows ? { height: rows.length, width: rows[0]?.length ?? 0, start } : null;
  }

  private readonly followMoves = latestOnly(async () => {
    const moves = this.debugger.peek()?.moves.peek();
    if (moves !== undefined) await this.replay.peek()?.seek(moves);
  });

  private async revealMap(puzzle: Puzzle): Promise<void> {
    if (puzzle.isGraph) {
      const graph = await this.services.engine.call("draw_graph", { text: puzzle.text });
      if (puzzle === this.puzzle.value) this.graph.value = graph;
    }
    if (this.task.name === "play" || !hasMap(puzzle) || this.queue.isClosed) return;
    const play = new Play(puzzle, this.services);
    const view = await play.session.call("whole_map", {});
    play.close();
    if (puzzle === this.puzzle.value) this.wholeMap.value = view;
  }
}
