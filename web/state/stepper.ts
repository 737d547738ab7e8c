import { computed, type ReadonlySignal, signal } from "@preact/signals";

const SLOWEST_STEPS_A_SECOND = 3;
const TICK_MS = 40;

/** A place in a recording, which can be moved by hand or played through. */
export class Stepper {
  readonly playing = signal(false);
  /** Infinity means the last step, even if the recording grows. */
  readonly wanted = signal(0);
  readonly step = computed(() => Math.min(this.wanted.value, this.length.value));
  private timer = 0;

  constructor(
    readonly length: ReadonlySignal<number>,
    /** A long recording is played faster, so as to take no longer than this. */
    private readonly mostSeconds: number,
  ) {}

  get isAtEnd(): boolean {
    return this.step.value === this.length.value;
  }

  seek = (step: number): void => {
    this.pause();
    this.moveTo(step);
  };

  togglePlay = (): void => {
    if (this.playing.value) {
      this.pause();
      return;
    }
    const from = this.isAtEnd ? 0 : this.step.value;
    const rate = Math.max(SLOWEST_STEPS_A_SECOND, this.length.value / this.mostSeconds);
    const start = performance.now();
    this.playing.value = true;
    this.moveTo(from);
    this.timer = setInterval(() => {
      this.moveTo(from + Math.floor((rate * (performance.now() - start)) / 1000));
      if (this.isAtEnd) this.pause();
    }, TICK_MS);
  };

  pause = (): void => {
    clearInterval(this.timer);
    this.playing.value = false;
  };

  private moveTo(step: number): void {
    const isEnd = step > 0 && step >= this.length.value;
    this.wanted.value = isEnd ? Number.POSITIVE_INFINITY : Math.max(0, step);
  }
}
