import { signal } from "@preact/signals";
import type { Engine } from "../runtime/engine";
import type { MessageJson } from "../runtime/protocol";
import type { CodeState } from "./code";
import type { Run } from "./program-jobs";
import type { Puzzle } from "./puzzle";

/** A lesson's exercise. The engine says which run to make next, and whether they add up to a pass. */
export class ExerciseState {
  /** One for each map that has been reached. */
  readonly runs = signal<Run[]>([]);
  readonly isEarlierCodeAtFault = signal(false);
  /** What is wrong with the learner's earlier code, if this program passed only with ours. */
  readonly earlierFault = signal<MessageJson | null>(null);
  private ranWith = "";

  constructor(
    readonly code: CodeState,
    readonly maps: Puzzle[],
    private readonly engine: Engine,
  ) {}

  /** Whether the program, or the earlier code that it calls, has changed since the last run. */
  isOutOfDate(ownEarlierCode: string[]): boolean {
    const [first] = this.runs.value;
    return !!first && (this.code.isOutOfDate(first) || `${ownEarlierCode}` !== this.ranWith);
  }

  /** Ends by showing the map that failed or, if none did, the first. */
  run(source: string, earlierCode: Record<"own" | "ours", string[]>, onPassed: () => void): void {
    const { code, maps } = this;
    const exercise = {
      maps: maps.length,
      has_own_code: `${earlierCode.own}` !== `${earlierCode.ours}`,
    };
    code.startJudging(async (isStopped) => {
      const made: Run[] = [];
      this.runs.value = [];
      this.earlierFault.value = null;
      this.ranWith = `${earlierCode.own}`;
      for (;;) {
        const results = made.map(({ result }) => result.passed);
        const is_late = made.at(-1)?.result.code === "out-of-time";
        const progress = await this.engine.call("exercise_progress", {
          ...exercise,
          results,
          is_late,
        });
        const runs = progress.counted_runs.map((index) => made[index] as Run);
        this.runs.value = runs;
        this.isEarlierCodeAtFault.value = progress.is_earlier_code_at_fault;
        if (progress.next_map === null || isStopped()) {
          if (progress.passed) onPassed();
          const failed = (progress.passed ? made : runs).find(({ result }) => !result.passed);
          const canAsk = failed && !is_late && !isStopped();
          const shown = canAsk ? await this.explain(failed, earlierCode.ours) : failed;
          const run = shown ?? runs[0];
          return run && code.present(run, isStopped);
        }
        const puzzle = maps[progress.next_map] as Puzzle;
        const earlier = progress.next_uses_our_code ? earlierCode.ours : earlierCode.own;
        made.push(await code.jobs.judge({ source, puzzle, task: code.task, earlier }));
      }
    });
  }

  /** Looks for the cause of a failure, and gives the run to show. */
  private async explain(failed: Run, ours: string[]): Promise<Run> {
    const { jobs } = this.code;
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
