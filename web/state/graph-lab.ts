import { type Signal, signal } from "@preact/signals";
import { type Engine, InputError } from "../runtime/engine";
import type { GraphExperiment } from "../runtime/protocol";
import { RemoteSession } from "../runtime/session";
import { LabState, type Sandbox } from "./lab";
import type { LabSettings } from "./lab-options";
import { TextHistory } from "./text-history";

/** The lab on a graph. Its text is the truth, and the picture is of the last text that was sound. */
export class GraphLab extends LabState<GraphExperiment> {
  readonly text: Signal<string>;
  readonly textError = signal<InputError | null>(null);
  /** The browser's own history knows nothing of a drag, and would garble the text after one. */
  readonly history = new TextHistory();
  private lastSoundText = "";

  constructor(
    private readonly engine: Engine,
    text: string,
    settings: LabSettings,
    sandbox: Sandbox,
  ) {
    // The session only keeps the searches. It has no play, and so no frames.
    super(new RemoteSession(engine, () => {}), settings, sandbox);
    this.text = signal(text);
    this.search();
  }

  /** Changes that belong to the same `gesture` are undone together. */
  write(text: string, gesture: unknown = {}): void {
    this.history.record(this.text.value, gesture);
    this.adopt(text);
  }

  undo = () => this.adopt(this.history.step("undo", this.text.value));
  redo = () => this.adopt(this.history.step("redo", this.text.value));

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

  private adopt(text: string | undefined): void {
    if (text === undefined) return;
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
