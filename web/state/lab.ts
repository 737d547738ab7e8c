import { computed, effect, type Signal, signal } from "@preact/signals";
import { t } from "../runtime/language";
import type { ExplanationJson, MethodJson, Searches } from "../runtime/protocol";
import type { Runner } from "../runtime/runner";
import type { RemoteSession } from "../runtime/session";
import { type LabSettings, labOptions } from "./lab-options";
import { latestOnly } from "./latest-only";
import { Stepper } from "./stepper";

const LONGEST_SHOW_SECONDS = 20;
const TOO_SLOW = t("It took too long, or used too much memory.");

export type Sandbox = Pick<Runner, "run" | "close">;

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
    private readonly sandbox: Sandbox,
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
    const [{ text: level, problem }, errors] = [first, [] as string[]];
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
