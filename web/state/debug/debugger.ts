import { computed, signal } from "@preact/signals";
import type { Cell } from "../../runtime/protocol";
import { Stepper } from "../stepper";
import type { BoardShape } from "./cell-readers";
import type { Mark } from "./layers";
import { Moment } from "./moment";
import type { RecordedEvent, Recording } from "./recording";
import { type ShownLayer, VariableLayers } from "./variable-layers";

/** How far one step goes. */
export type Stride = "line" | "over" | "loop" | "expansion" | "move";
const PLAY_SECONDS = 8;

const markOf = ([, , label, cell]: RecordedEvent): Mark => ({
  cell: cell as unknown as Cell,
  label,
});

/** A place in a recorded run, and all that is shown of it. */
export class Debugger {
  readonly stepper: Stepper;
  readonly stride = signal<Stride>("line");
  /** Line and over, and those of the rest that this run has. */
  readonly strides: Stride[];
  readonly moment = computed(() => new Moment(this.recording, this.stepper.step.value));
  /** The step that was shown before this one. Changes are shown against it. */
  readonly previousStep = computed(() => {
    const step = this.stepper.step.value;
    const before = this.shownStep < 0 ? step - 1 : this.shownStep;
    this.shownStep = step;
    return before;
  });
  readonly file = computed(() => this.recording.fileAt(this.stepper.step.value));
  readonly moves = computed(() => this.eventsSoFar("move").length);
  readonly expansions = computed(() => this.eventsSoFar("expansion"));
  readonly output = computed(() =>
    this.eventsSoFar("print")
      .map(([, , text]) => text)
      .join(""),
  );
  readonly layers = computed(() =>
    this.variables ? [...this.builtInLayers(), ...this.variables.at(this.moment.value)] : [],
  );
  /** The layers that have been switched, by name. */
  readonly switched = signal<Record<string, boolean>>({});
  private readonly variables: VariableLayers | null;
  private shownStep = -1;

  constructor(
    readonly recording: Recording,
    /** Null if there is no board. */
    shape: BoardShape | null,
    /** What is to be said of the recording as a whole. */
    readonly remark = "",
  ) {
    this.stepper = new Stepper(signal(recording.lastStep), PLAY_SECONDS);
    this.variables = shape && new VariableLayers(recording, shape);
    const ticks = (["expansion", "move"] as const).filter(
      (kind) => recording.eventsOf(kind).length,
    );
    this.strides = [
      "line",
      "over",
      ...(recording.sites.some(([, loop]) => loop >= 0) ? (["loop"] as const) : []),
      ...ticks,
    ];
  }

  isOn = ({ name, isOnAtFirst }: ShownLayer): boolean => this.switched.value[name] ?? isOnAtFirst;

  toggle(layer: ShownLayer): void {
    this.switched.value = { ...this.switched.value, [layer.name]: !this.isOn(layer) };
  }

  step(direction: 1 | -1): void {
    const { recording } = this;
    const stride = this.stride.value;
    const here = this.stepper.step.value;
    const site = (step: number) => recording.stepSites[step] ?? -1;
    const isPass = (step: number) => recording.sites[site(step)]?.[1] === site(step);
    const loop = recording.sites[site(here)]?.[1] ?? -1;
    const ticks = new Set(
      stride === "move" || stride === "expansion"
        ? recording.eventsOf(stride).map(([at]) => at)
        : [],
    );
    const tests: Partial<Record<Stride, (step: number) => boolean>> = {
      line: () => true,
      over: (step) => recording.depthAt(step) <= recording.depthAt(here),
      loop: (step) => (loop < 0 ? isPass(step) : site(step) === loop),
    };
    const test = tests[stride] ?? ((step) => ticks.has(step));
    this.stepper.seek(this.find(direction, test) ?? (direction > 0 ? recording.lastStep : 0));
  }

  /** To the next time that a line runs or, if it never does again, the last. False if it never ran. */
  runTo(line: number, direction: 1 | -1 = 1, file = ""): boolean {
    const { lineAt, fileAt } = this.recording;
    const test = (step: number) => lineAt(step) === line && fileAt(step) === file;
    const step = this.find(direction, test) ?? this.find(direction > 0 ? -1 : 1, test);
    if (step !== undefined) this.stepper.seek(step);
    return step !== undefined || test(this.stepper.step.value);
  }

  /** Counted from 1, as the judge's reason counts them. */
  goToExpansion(number: number): void {
    this.stepper.seek(
      this.recording.eventsOf("expansion")[number - 1]?.[0] ?? this.recording.lastStep,
    );
  }

  private find(direction: number, test: (step: number) => boolean): number | undefined {
    const last = this.recording.lastStep;
    const first = this.stepper.step.value + direction;
    for (let step = first; step >= 0 && step <= last; step += direction)
      if (test(step)) return step;
    return undefined;
  }

  private eventsSoFar(kind: RecordedEvent[1]): RecordedEvent[] {
    return this.recording.eventsBy(kind, this.stepper.step.value);
  }

  /** The expanded cells and the program's marks. Their names have spaces, unlike any variable's. */
  private builtInLayers(): ShownLayer[] {
    const layers: ShownLayer[] = [];
    if (this.recording.eventsOf("expansion").length) {
      const marks = this.expansions.value.map(markOf).filter(({ cell }) => cell[0] >= 0);
      layers.push({
        name: "expanded so far",
        kind: "shade",
        index: -2,
        isOnAtFirst: !this.variables?.hasShadeAtFirst,
        marks,
      });
    }
    if (this.recording.eventsOf("mark").length) {
      const marks = this.eventsSoFar("mark").map(markOf).reverse();
      layers.push({ name: "your marks", kind: "labels", index: -1, isOnAtFirst: true, marks });
    }
    return layers;
  }
}
