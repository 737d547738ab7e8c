import { signal } from "@preact/signals";
import type { Cell, Experiment } from "../runtime/protocol";
import type { RemoteSession } from "../runtime/session";
import { LabState, type Sandbox } from "./lab";
import type { LabSettings } from "./lab-options";

/** The lab on a map, which can be drawn on. */
export class MapLab extends LabState<Experiment> {
  /** Whether a drag lays and clears tiles. Otherwise it pans, or scrolls the page. */
  readonly isDrawing = signal(false);
  /** The tile that is laid. Empty for the game's obstacle. */
  readonly brush = signal("");
  /** Drags that the engine has yet to finish with. Each is applied whole, after the edits. */
  private drags: { cells: Cell[]; isOver: boolean }[] = [];

  constructor(session: RemoteSession, settings: LabSettings, sandbox: Sandbox) {
    super(session, settings, sandbox);
    this.search();
  }

  /** Each problem has heuristics of its own. */
  chooseProblem(problem: string): void {
    this.problem.value = problem;
    this.choose(this.methods.value.map((method) => ({ ...method, heuristic: undefined })));
  }

  beginDrag(first: Cell) {
    const drag = { cells: [first], isOver: false };
    this.drags.push(drag);
    // At step 0 there would be nothing to see of what the change does.
    if (!this.stepper.step.value) this.stepper.seek(Number.POSITIVE_INFINITY);
    return {
      over: (cells: Cell[]) => {
        drag.cells.push(...cells);
        this.search();
      },
      end: (completed: boolean) => {
        Object.assign(drag, { isOver: true, cells: completed ? drag.cells : [] });
        this.search();
      },
    };
  }

  reset = () => {
    this.edits.value = [];
    this.drags = [];
    this.search();
  };

  protected async update(): Promise<void> {
    const [drag] = this.drags;
    const isOver = drag?.isOver;
    const map = {
      problem: this.problem.peek(),
      edits: this.edits.peek(),
      drag: drag && [...drag.cells],
      brush: this.brush.peek(),
    };
    const experiment = await this.withExpressions((methods) =>
      this.session.call("search", { ...map, methods }),
    );
    if (!experiment) return;
    if (isOver && drag === this.drags[0]) {
      this.edits.value = experiment.edits;
      this.drags.shift();
      if (this.drags.length) this.search();
    }
    this.experiment.value = experiment;
  }
}
