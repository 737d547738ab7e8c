import { batch, computed, effect, type Signal, signal } from "@preact/signals";
import type {
  Cell,
  Experiment,
  ExplanationJson,
  MethodJson,
  SearchArguments,
} from "../runtime/protocol";
import type { Runner } from "../runtime/runner";
import type { RemoteSession } from "../runtime/session";
import { type LabSettings, labOptions } from "./lab-options";
import { latestOnly } from "./latest-only";
import { Stepper } from "./stepper";

const LONGEST_SHOW_SECONDS = 20;
const TOO_SLOW = "It took too long, or used too much memory.";

/** The lab's state: changes to the level, the methods to try on it, and a moment to look at. */
export class LabState {
  readonly problem: Signal<string | undefined>;
  readonly methods: Signal<MethodJson[]>;
  readonly isPresenting: Signal<boolean>;
  readonly experiment = signal<Experiment | null>(null);
  readonly explanations = signal<ExplanationJson[]>([]);
  /** For each method, why its expression gave no estimates. */
  readonly expressionErrors = signal<string[]>([]);
  readonly isEvaluating = signal(false);
  readonly error = signal("");
  /** Whether a drag lays and clears tiles. Otherwise it pans, or scrolls the page. */
  readonly isDrawing = signal(false);
  /** The tile that is laid. Empty for the game's obstacle. */
  readonly brush = signal("");
  readonly stepper = new Stepper(
    computed(() =>
      Math.max(0, ...(this.experiment.value?.traces ?? []).map(({ closed }) => closed.length)),
    ),
    LONGEST_SHOW_SECONDS,
  );
  /** All that an address needs to bring this lab back. */
  readonly options = computed(() =>
    labOptions({
      problem: this.problem.value,
      methods: this.methods.value,
      edits: this.edits.value,
      step: this.stepper.wanted.value,
      isPresenting: this.isPresenting.value,
    }),
  );
  /** What the finished drags have changed. */
  private readonly edits: Signal<LabSettings["edits"]>;
  /** Drags that the engine has yet to finish with. Each is applied whole, after the edits. */
  private drags: { cells: Cell[]; isOver: boolean }[] = [];
  private readonly stopExplaining: () => void;

  constructor(
    private readonly session: RemoteSession,
    settings: LabSettings,
    private readonly runner: Pick<Runner, "run" | "close">,
  ) {
    this.problem = signal(settings.problem);
    this.methods = signal(settings.methods);
    this.edits = signal(settings.edits);
    this.isPresenting = signal(settings.isPresenting);
    this.stepper.wanted.value = settings.step;
    this.search();
    this.stopExplaining = effect(() => {
      if (this.experiment.value && this.stepper.step.value >= 0) this.explain();
    });
  }

  choose(methods: MethodJson[]): void {
    this.methods.value = methods;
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

  /** One side's search, at this step, as SVG. */
  figure = (side: number) => this.session.call("figure", { side, step: this.stepper.step.value });

  reset = () => {
    this.edits.value = [];
    this.drags = [];
    this.search();
  };

  close = () => {
    this.stepper.pause();
    this.stopExplaining();
    this.runner.close();
  };

  private readonly search = latestOnly(async () => {
    const [drag] = this.drags;
    const isOver = drag?.isOver;
    try {
      const experiment = await this.searchWithExpressions({
        problem: this.problem.peek(),
        methods: this.methods.peek(),
        edits: this.edits.peek(),
        drag: drag && [...drag.cells],
        brush: this.brush.peek(),
      });
      if (!experiment) return;
      if (isOver && drag === this.drags[0]) {
        this.edits.value = experiment.edits;
        this.drags.shift();
        if (this.drags.length) this.search();
      }
      this.experiment.value = experiment;
    } catch (error) {
      this.error.value = (error as Error).message;
    }
  });

  /** An expression may come from anyone's link, so only the sandbox evaluates it. */
  private async searchWithExpressions(request: SearchArguments): Promise<Experiment | null> {
    const plain = await this.session.call("search", request);
    if (!plain?.traces.some((trace) => trace.is_expression)) {
      this.expressionErrors.value = [];
      return plain;
    }
    if (!this.experiment.peek()) this.experiment.value = plain;
    this.isEvaluating.value = true;
    const [methods, errors] = [[...request.methods], [] as string[]];
    for (const [side, method] of request.methods.entries()) {
      if (!plain.traces[side]?.is_expression) continue;
      const { text: level, problem } = plain;
      const { log, end } = await this.runner.run({ kind: "expression", level, problem, method });
      methods[side] = { ...method, estimates: log.estimates };
      errors[side] = end.cause ? end.detail || TOO_SLOW : (end.stated?.reason ?? "");
    }
    const experiment = await this.session.call("search", { ...request, methods });
    batch(() => {
      this.expressionErrors.value = errors;
      this.isEvaluating.value = false;
    });
    return experiment;
  }

  private readonly explain = latestOnly(async () => {
    const explanations = await this.session.call("explain", { step: this.stepper.step.peek() });
    if (!explanations) return;
    if (explanations.length) this.explanations.value = explanations;
    else this.search(); // The worker was replaced, and the searches went with it.
  });
}
