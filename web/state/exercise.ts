import { signal } from "@preact/signals";
import type { Cell, MessageJson, TaskJson } from "../runtime/protocol";
import type { SandboxRunner } from "../runtime/sandbox-runner";
import { CodeState } from "./code";
import type { Run } from "./program-jobs";
import type { Puzzle } from "./puzzle";
import type { Services } from "./services";

/** A lesson's exercise. The engine says which run to make next, and whether they add up to a pass. */
export class ExerciseState extends CodeState {
  /** One for each map that has been reached. */
  readonly runs = signal<Run[]>([]);
  readonly isEarlierCodeAtFault = signal(false);
  /** What is wrong with the learner's earlier code, if this program passed only with ours. */
  readonly earlierFault = signal<MessageJson | null>(null);
  private ranWith = "";
  /** A check has no route of its own, so the board shows a path that was returned to it. */
  private readonly returned = signal<{ run: Run; path: Cell[] | null } | null>(null);
  private readonly playsByItself = signal(false);

  constructor(
    readonly maps: Puzzle[],
    task: TaskJson,
    services: Services,
    runner: SandboxRunner,
    reducedMotion: { matches: boolean },
  ) {
    super(maps[0] as Puzzle, task, services, runner, reducedMotion);
    this.wholeMap.value = maps[0]?.view ?? null; // So that the board need not wait for Python.
  }

  override get answer(): Cell[] | null {
    const returned = this.returned.value;
    if (returned?.run !== this.shown.value) return super.answer;
    return this.debugger.value?.stepper.isAtEnd === false ? null : returned.path;
  }

  /** After a pass a marked line would look like a mistake, unless the learner is stepping through. */
  override lineIn(source: string, file = ""): number | null {
    const isIdle = this.playsByItself.value || (this.debugger.value?.stepper.isAtEnd ?? true);
    return this.shown.value?.result.passed && isIdle ? null : super.lineIn(source, file);
  }

  protected override async present(run: Run, isStopped: () => boolean, showsAnswer = false) {
    if (run.task.name === "check") {
      const path = await this.services.engine.call("returned_path", { lines: run.lines });
      this.returned.value = { run, path };
    }
    this.playsByItself.value = true;
    await super.present(run, isStopped, showsAnswer);
    this.debugger.value?.stepper.playing.subscribe((isPlaying) => {
      if (!isPlaying) this.playsByItself.value = false;
    });
  }

  /** Whether the program, or the earlier code that it calls, has changed since the last run. */
  areRunsOutOfDate(ownEarlierCode: string[]): boolean {
    const [first] = this.runs.value;
    return !!first && (this.isOutOfDate(first) || `${ownEarlierCode}` !== this.ranWith);
  }

  /** Ends by showing the map that failed or, if none did, the first. */
  runOnMaps(source: string, earlierCode: Record<"own" | "ours", string[]>, onPassed: () => void) {
    const { maps } = this;
    const { engine } = this.services;
    const exercise = {
      maps: maps.length,
      has_own_code: `${earlierCode.own}` !== `${earlierCode.ours}`,
    };
    this.startJudging(async (isStopped) => {
      const made: Run[] = [];
      this.runs.value = [];
      this.earlierFault.value = null;
      this.ranWith = `${earlierCode.own}`;
      for (;;) {
        const results = made.map(({ result }) => result.passed);
        const is_late = made.at(-1)?.result.code === "out-of-time";
        const progress = await engine.call("exercise_progress", { ...exercise, results, is_late });
        const runs = progress.counted_runs.map((index) => made[index] as Run);
        this.runs.value = runs;
        this.isEarlierCodeAtFault.value = progress.is_earlier_code_at_fault;
        if (progress.next_map === null || isStopped()) {
          if (progress.passed) onPassed();
          const failed = (progress.passed ? made : runs).find(({ result }) => !result.passed);
          const canAsk = failed && !is_late && !isStopped();
          const shown = canAsk ? await this.explain(failed, earlierCode.ours) : failed;
          const run = shown ?? runs[0];
          return run && this.present(run, isStopped);
        }
        const puzzle = maps[progress.next_map] as Puzzle;
        const earlier = progress.next_uses_our_code ? earlierCode.ours : earlierCode.own;
        made.push(await this.jobs.judge({ source, puzzle, task: this.task, earlier }));
      }
    });
  }

  /** Looks for the cause of a failure, and gives the run to show. */
  private async explain(failed: Run, ours: string[]): Promise<Run> {
    const { jobs } = this;
    const runs = this.runs.value;
    if (!runs.includes(failed)) {
      // It does not count, since the same map was passed with our earlier code.
      const fault = await jobs.diagnose(failed, this.maps, ours);
      this.earlierFault.value = fault ?? failed.result;
      return runs.find(({ puzzle }) => puzzle === failed.puzzle) ?? failed;
    }
    const slip = await jobs.diagnose(failed, this.maps);
    if (!slip) return failed;
    const result = { ...failed.result, ...slip, verdict: failed.result.verdict };
    const run = { ...failed, result, isDiagnosed: true };
    this.runs.value = runs.map((each) => (each === failed ? run : each));
    return run;
  }
}
