import { signal } from "@preact/signals";
import type { Engine } from "../runtime/engine";
import type { CodeState } from "./code";
import type { Run } from "./program-jobs";
import type { Puzzle } from "./puzzle";

/** A lesson's exercise. The engine says which run to make next, and whether they add up to a pass. */
export class ExerciseState {
  /** One for each map that has been reached. */
  readonly runs = signal<Run[]>([]);
  readonly isEarlierCodeAtFault = signal(false);

  constructor(
    readonly code: CodeState,
    readonly maps: Puzzle[],
    private readonly engine: Engine,
  ) {}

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
      for (;;) {
        const results = made.map(({ result }) => result.passed);
        const progress = await this.engine.call("exercise_progress", { ...exercise, results });
        const runs = progress.counted_runs.map((index) => made[index] as Run);
        this.runs.value = runs;
        this.isEarlierCodeAtFault.value = progress.is_earlier_code_at_fault;
        if (progress.next_map === null || isStopped()) {
          if (progress.passed) onPassed();
          const shown = progress.passed ? runs[0] : runs.find(({ result }) => !result.passed);
          return shown && code.present(shown, isStopped);
        }
        const puzzle = maps[progress.next_map] as Puzzle;
        const earlier = progress.next_uses_our_code ? earlierCode.ours : earlierCode.own;
        made.push(await code.jobs.judge({ source, puzzle, task: code.task, earlier }));
      }
    });
  }
}
