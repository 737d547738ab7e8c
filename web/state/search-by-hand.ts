import { batch, signal } from "@preact/signals";
import type { Cell, GuessJson, Searches } from "../runtime/protocol";
import type { RemoteSession } from "../runtime/session";

/** A map's cell, or a graph's node. */
export type Place = Cell | string;

/** A search that goes on only when the learner names the place that it expands next. */
export class SearchByHandState<Experiment extends Searches = Searches> {
  readonly experiment = signal<Experiment | null>(null);
  /** How many places have been expanded. The start is done for the learner. */
  readonly step = signal(1);
  readonly frontier = signal<[Place, number][]>([]);
  /** If it is a graph, its picture at this step. */
  readonly graph = signal<string | undefined>(undefined);
  readonly reply = signal<GuessJson | null>(null);
  readonly wrong = signal<Place | null>(null);
  /** Taps take turns, since each is judged at the step that the one before led to. */
  private lastTap: Promise<void>;

  constructor(
    private readonly session: RemoteSession,
    private readonly runSearch: () => Promise<Experiment | null>,
    private readonly taps: number,
  ) {
    this.lastTap = this.search().then(() => this.goTo(1, null));
  }

  get tapsLeft(): number {
    // The search may end before that many taps have been made.
    const expansions = this.experiment.value?.traces[0]?.closed.length ?? Number.POSITIVE_INFINITY;
    return Math.min(this.taps + 1, expansions) - this.step.value;
  }

  tap(cell: Place): Promise<void> {
    this.lastTap = this.lastTap.then(async () => {
      if (!this.tapsLeft) return;
      const ask = () => this.session.call("guess", { step: this.step.value, cell });
      const reply = (await ask()) ?? (await this.search().then(ask)); // The worker was replaced.
      if (reply?.is_right) return this.goTo(this.step.value + 1, reply);
      this.reply.value = reply;
      this.wrong.value = cell;
    });
    return this.lastTap;
  }

  restart = (): void => {
    this.lastTap = this.lastTap.then(() => this.search()).then(() => this.goTo(1, null));
  };

  private async search(): Promise<void> {
    this.experiment.value = await this.runSearch();
  }

  private async goTo(step: number, reply: GuessJson | null): Promise<void> {
    const frontier = await this.session.call("waiting", { step });
    const isGraph = typeof frontier?.[0]?.[0] === "string" || this.graph.value;
    const [explanation] = (isGraph && (await this.session.call("explain", { step }))) || [];
    batch(() => {
      this.graph.value = explanation?.graph;
      this.frontier.value = frontier ?? [];
      this.step.value = step;
      this.reply.value = reply;
      this.wrong.value = null;
    });
  }
}
