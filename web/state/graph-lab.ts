import { type Signal, signal } from "@preact/signals";
import { type Engine, InputError } from "../runtime/engine";
import type { GraphExperiment } from "../runtime/protocol";
import { RemoteSession } from "../runtime/session";
import { LabState, type Sandbox } from "./lab";
import type { LabSettings } from "./lab-options";

/** A session that only keeps a graph's searches. It has no play, and so no frames. */
export const graphSession = (engine: Engine) => new RemoteSession(engine, () => {});

/** The lab on a graph. Its text is the truth, and the picture is of the last text that was sound. */
export class GraphLab extends LabState<GraphExperiment> {
  readonly text: Signal<string>;
  readonly textError = signal<InputError | null>(null);
  /** The browser's own history knows nothing of a drag, and would garble the text after one. */
  readonly past = signal<string[]>([]);
  private readonly future = signal<string[]>([]);
  private burst: number | undefined;
  private lastSoundText = "";

  constructor(
    private readonly engine: Engine,
    text: string,
    settings: LabSettings,
    sandbox: Sandbox,
  ) {
    super(graphSession(engine), settings, sandbox);
    this.text = signal(text);
    this.search();
  }

  /** Changes that have the same `burst` are undone together. */
  write(text: string, burst?: number): void {
    if (burst === undefined || burst !== this.burst)
      this.past.value = [...this.past.value, this.text.value];
    this.burst = burst;
    this.future.value = [];
    this.text.value = text;
    this.search();
  }

  undo = () => this.step(this.past, this.future);
  redo = () => this.step(this.future, this.past);

  /** By that many of the figure's pixels. It gives whether the node has moved. */
  async moveNode(node: string, across: number, down: number): Promise<boolean> {
    const { value: text } = this.text;
    if (this.textError.value) return false;
    const moved = await this.engine.call("move_node", { text, node, across, down });
    if (text !== this.text.value || moved === text) return false;
    this.write(moved);
    return true;
  }

  override close(): void {
    super.close();
    this.session.close();
  }

  protected async update(): Promise<void> {
    const text = this.text.peek();
    try {
      await this.show(text);
      this.lastSoundText = text;
      this.textError.value = null;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.textError.value = error;
      if (this.lastSoundText) await this.show(this.lastSoundText); // A setting may have changed.
    }
  }

  private step(from: Signal<string[]>, to: Signal<string[]>): void {
    const text = from.value.at(-1);
    if (text === undefined) return;
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, this.text.value];
    this.burst = undefined;
    this.text.value = text;
    this.search();
  }

  private async show(text: string): Promise<void> {
    const experiment = await this.withExpressions((methods) =>
      this.session.call("search_graph", { text, methods }),
    );
    if (experiment) this.experiment.value = experiment;
  }
}
