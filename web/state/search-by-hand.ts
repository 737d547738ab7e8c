import { batch, signal } from "@preact/signals";
import type { Cell, Experiment, GuessJson, MethodJson } from "../runtime/protocol";
import type { RemoteSession } from "../runtime/session";

/** A search that goes on only when the learner names the cell that it expands next. */
export class SearchByHandState {
  readonly experiment = signal<Experiment | null>(null);
  /** How many cells have been expanded. The start is done for the learner. */
  readonly step = signal(1);
  readonly frontier = signal<[Cell, number][]>([]);
  readonly reply = signal<GuessJson | null>(null);
  readonly wrong = signal<Cell | null>(null);
  /** Taps take turns, since each is judged at the step that the one before led to. */
  private lastTap: Promise<void>;

  constructor(
    private readonly session: RemoteSession,
    private readonly methods: MethodJson[],
    private readonly taps: number,
  ) {
    this.lastTap = this.search().then(() => this.goTo(1, null));
  }

  get tapsLeft(): number {
    // The search may end before that many taps have been made.
    const expansions = this.experiment.value?.traces[0]?.closed.length ?? Number.POSITIVE_INFINITY;
    return Math.min(this.taps + 1, expansions) - this.step.value;
  }

  tap(cell: Cell): Promise<void> {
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
    this.experiment.value = await this.session.call("search", { methods: this.methods });
  }

  private async goTo(step: number, reply: GuessJson | null): Promise<void> {
    const frontier = await this.session.call("waiting", { step });
    batch(() => {
      this.frontier.value = frontier ?? [];
      this.step.value = step;
      this.reply.value = reply;
      this.wrong.value = null;
    });
  }
}
