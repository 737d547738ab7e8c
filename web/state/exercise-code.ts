import { signal } from "@preact/signals";
import type { Engine } from "../runtime/engine";
import type { Cell } from "../runtime/protocol";
import { CodeState } from "./code";
import type { Run } from "./program-jobs";

/** An exercise's run. A check has no route of its own, so this shows a path that was returned to it. */
export class ExerciseCode extends CodeState {
  private readonly returned = signal<{ run: Run; path: Cell[] | null } | null>(null);
  private readonly playsByItself = signal(false);
  private readonly engine: Engine;

  constructor(...given: ConstructorParameters<typeof CodeState>) {
    super(...given);
    this.engine = given[2].engine;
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

  override async present(run: Run, isStopped: () => boolean, showsAnswer = false): Promise<void> {
    if (run.task.name === "check") {
      const path = await this.engine.call("returned_path", { lines: run.lines });
      this.returned.value = { run, path };
    }
    this.playsByItself.value = true;
    await super.present(run, isStopped, showsAnswer);
    this.debugger.value?.stepper.playing.subscribe((isPlaying) => {
      if (!isPlaying) this.playsByItself.value = false;
    });
  }
}
