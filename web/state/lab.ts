import { computed, signal } from "@preact/signals";
import type { Cell, Experiment, Explanation, Method } from "../runtime/protocol";
import type { RemoteSession } from "../runtime/session";

const SLOWEST_STEPS_A_SECOND = 3;
const LONGEST_SHOW_SECONDS = 20;

/** Wraps `job` so that calls made while it runs cause just one more run, and never a backlog. */
function latestOnly(job: () => Promise<void>): () => Promise<void> {
  let [isRunning, isWanted] = [false, false];
  return async () => {
    isWanted = true;
    if (isRunning) return;
    isRunning = true;
    try {
      while (isWanted) {
        isWanted = false;
        await job();
      }
    } finally {
      isRunning = false;
    }
  };
}

/** The lab's state: a copy of the level, the methods to try on it, and a moment to look at. */
export class LabState {
  readonly methods = signal<Method[]>([{ algorithm: "astar", weight: 1 }]);
  readonly experiment = signal<Experiment | null>(null);
  readonly explanations = signal<Explanation[]>([]);
  readonly error = signal("");
  readonly playing = signal(false);
  /** Whether a drag lays and clears obstacles. Otherwise it pans, or scrolls the page. */
  readonly isDrawing = signal(false);
  /** The step to show. Infinity means the last, even if an edit makes the search longer. */
  private readonly wanted = signal(Number.POSITIVE_INFINITY);
  readonly length = computed(() =>
    Math.max(0, ...(this.experiment.value?.traces ?? []).map(({ closed }) => closed.length)),
  );
  readonly step = computed(() => Math.min(this.wanted.value, this.length.value));
  /** The level's text after the finished drags, if there have been any. */
  private edited: string | undefined;
  /** Drags that the engine has yet to finish with. Each is applied whole to the text before it. */
  private drags: { cells: Cell[]; isOver: boolean }[] = [];
  private timer = 0;

  constructor(private readonly session: RemoteSession) {
    this.search();
  }

  choose(methods: Method[]): void {
    this.methods.value = methods;
    this.search();
  }

  beginDrag(first: Cell) {
    const drag = { cells: [first], isOver: false };
    this.drags.push(drag);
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
    this.edited = undefined;
    this.drags = [];
    this.search();
  };

  seek(step: number): void {
    this.pause();
    this.moveTo(step);
  }

  togglePlay = () => {
    if (this.playing.value) return this.pause();
    const from = this.step.value < this.length.value ? this.step.value : 0;
    const rate = Math.max(SLOWEST_STEPS_A_SECOND, this.length.value / LONGEST_SHOW_SECONDS);
    const start = performance.now();
    this.playing.value = true;
    this.moveTo(from);
    this.timer = setInterval(() => {
      this.moveTo(from + Math.floor((rate * (performance.now() - start)) / 1000));
      if (this.step.value === this.length.value) this.pause();
    }, 40);
  };

  pause = () => {
    clearInterval(this.timer);
    this.playing.value = false;
  };

  private moveTo(step: number): void {
    if (step === this.step.value) return;
    this.wanted.value = step >= this.length.value ? Number.POSITIVE_INFINITY : Math.max(0, step);
    this.explain();
  }

  private readonly search = latestOnly(async () => {
    const [drag] = this.drags;
    const isOver = drag?.isOver;
    try {
      const experiment = await this.session.call("search", {
        edited: this.edited,
        methods: this.methods.value,
        drag: drag?.cells,
      });
      if (!experiment) return;
      if (isOver && drag === this.drags[0]) {
        this.edited = experiment.text;
        this.drags.shift();
        if (this.drags.length) this.search();
      }
      this.experiment.value = experiment;
      this.explain();
    } catch (error) {
      this.error.value = (error as Error).message;
    }
  });

  private readonly explain = latestOnly(async () => {
    const explanations = await this.session.call("explain", { step: this.step.value });
    if (!explanations) return;
    if (explanations.length) this.explanations.value = explanations;
    else this.search(); // The worker was replaced, and the searches went with it.
  });
}
