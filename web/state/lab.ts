import { computed, effect, type Signal, signal } from "@preact/signals";
import { type Engine, InputError, latestOnly } from "../runtime/engine";
import { t } from "../runtime/language";
import type {
  Cell,
  Experiment,
  ExplanationJson,
  GraphExperiment,
  MethodJson,
  Searches,
} from "../runtime/protocol";
import type { SandboxRunner } from "../runtime/sandbox-runner";
import { RemoteSession } from "../runtime/session";
import { type LabSettings, labOptions } from "./lab-options";
import { Stepper } from "./stepper";
import { UndoableText } from "./undoable-text";

const LONGEST_SHOW_SECONDS = 20;
const TOO_SLOW = t("It took too long, or used too much memory.");

export type ExpressionRunner = Pick<SandboxRunner, "run" | "close">;

/** What a map's lab and a graph's share: the methods to try, and a moment to look at. */
export abstract class LabState<Experiment extends Searches = Searches> {
  readonly problem: Signal<string | undefined>;
  readonly methods: Signal<MethodJson[]>;
  readonly isPresenting: Signal<boolean>;
  readonly experiment = signal<Experiment | null>(null);
  readonly explanations = signal<ExplanationJson[]>([]);
  /** For each method, why its expression gave no estimates. */
  readonly expressionErrors = signal<string[]>([]);
  readonly isEvaluating = signal(false);
  readonly error = signal("");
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
  /** What has been drawn on a map. */
  protected readonly edits: Signal<LabSettings["edits"]>;
  private readonly stopExplaining: () => void;

  constructor(
    protected readonly session: RemoteSession,
    settings: LabSettings,
    private readonly sandbox: ExpressionRunner,
  ) {
    this.problem = signal(settings.problem);
    this.methods = signal(settings.methods);
    this.edits = signal(settings.edits);
    this.isPresenting = signal(settings.isPresenting);
    this.stepper.wanted.value = settings.step;
    this.stopExplaining = effect(() => {
      if (this.experiment.value && this.stepper.step.value >= 0) this.explain();
    });
  }

  /** Searches the level as it now is, and sets `experiment`. */
  protected abstract update(): Promise<void>;

  choose(methods: MethodJson[]): void {
    this.methods.value = methods;
    this.search();
  }

  /** One side's search, at this step, as SVG. */
  figure = (side: number) => this.session.call("figure", { side, step: this.stepper.step.value });

  table = (side: number) => this.session.call("table", { side });

  close(): void {
    this.stepper.pause();
    this.stopExplaining();
    this.sandbox.close();
  }

  protected readonly search = latestOnly(() =>
    this.update().catch((error) => {
      this.error.value = error.message;
    }),
  );

  /** An expression may come from anyone's link, so only the sandbox evaluates it. */
  protected async withExpressions(
    search: (methods: MethodJson[]) => Promise<Experiment | null>,
  ): Promise<Experiment | null> {
    const methods = [...this.methods.peek()];
    const first = await search(methods);
    const waiting = first?.traces.flatMap(({ closed }, side) => (closed.length ? [] : [side]));
    if (!first || !waiting?.length) {
      this.expressionErrors.value = [];
      return first;
    }
    // The last result may stay meanwhile only if it was this very expression's, as in a drag.
    const heuristics = (each: Experiment | null) => `${each?.traces.map((one) => one.heuristic)}`;
    if (heuristics(first) !== heuristics(this.experiment.peek())) this.experiment.value = first;
    this.isEvaluating.value = true;
    const { text: level, problem } = first;
    const errors = [] as string[];
    for (const side of waiting) {
      const method = methods[side] as MethodJson;
      const { log, end } = await this.sandbox.run({ kind: "expression", level, problem, method });
      methods[side] = { ...method, estimates: log.estimates };
      const fault = end.stated ? await this.session.translate(end.stated) : "";
      errors[side] = end.cause ? end.detail || TOO_SLOW : fault;
    }
    const experiment = await search(methods);
    this.expressionErrors.value = errors;
    this.isEvaluating.value = false;
    return experiment;
  }

  private readonly explain = latestOnly(async () => {
    const explanations = await this.session.call("explain", { step: this.stepper.step.peek() });
    if (!explanations) return;
    if (explanations.length) this.explanations.value = explanations;
    else this.search(); // The worker was replaced, and the searches went with it.
  });
}

/** The lab on a map, which can be drawn on. */
export class MapLab extends LabState<Experiment> {
  /** Whether a drag lays and clears tiles. Otherwise it pans, or scrolls the page. */
  readonly isDrawing = signal(false);
  /** The tile that is laid. Empty for the game's obstacle. */
  readonly brush = signal("");
  /** Drags that the engine has yet to finish with. Each is applied whole, after the edits. */
  private drags: { cells: Cell[]; isOver: boolean }[] = [];

  constructor(session: RemoteSession, settings: LabSettings, sandbox: ExpressionRunner) {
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

/** The lab on a graph. Its text is the truth, and the picture is of the last text that was valid. */
export class GraphLab extends LabState<GraphExperiment> {
  /** The browser's own history knows nothing of a drag, and would garble the text after one. */
  readonly text: UndoableText;
  readonly textError = signal<InputError | null>(null);
  private lastValidText = "";

  constructor(
    private readonly engine: Engine,
    text: string,
    settings: LabSettings,
    sandbox: ExpressionRunner,
  ) {
    // The session only keeps the searches. It has no play, and so no frames.
    super(new RemoteSession(engine, () => {}), settings, sandbox);
    this.text = new UndoableText(text, this.search);
    this.search();
  }

  /** By that many of the figure's pixels. It gives whether the node has moved. */
  async moveNode(node: string, across: number, down: number): Promise<boolean> {
    const { value: text } = this.text;
    if (this.textError.value) return false;
    const moved = await this.engine.call("move_node", { text, node, across, down });
    if (text !== this.text.value || moved === text) return false;
    this.text.write(moved);
    return true;
  }

  override close(): void {
    super.close();
    this.session.close();
  }

  protected async update(): Promise<void> {
    const text = this.text.value;
    try {
      await this.show(text);
      this.lastValidText = text;
      this.textError.value = null;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.textError.value = error;
      if (this.lastValidText) await this.show(this.lastValidText); // A setting may have changed.
    }
  }

  private async show(text: string): Promise<void> {
    const experiment = await this.withExpressions((methods) =>
      this.session.call("search_graph", { text, methods }),
    );
    if (experiment) this.experiment.value = experiment;
  }
}
