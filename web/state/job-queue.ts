import { computed, signal } from "@preact/signals";
import { InputError } from "../runtime/engine";
import type { SandboxRunner } from "../runtime/sandbox-runner";

type Activity = "judging" | "recording" | "searching";

/** One job at a time has the sandbox. It is a fresh one, so no run sees what another left. */
export class JobQueue {
  readonly activity = signal<Activity | null>(null);
  /** A recording is not waited for: it gives way to whatever is asked for next. */
  readonly isRunning = computed(() => !!this.activity.value && this.activity.value !== "recording");
  /** Why the task cannot be set on this level, or why the last job came to nothing. */
  readonly error = signal("");
  isClosed = false;
  private lastJob: Promise<void> = Promise.resolve();
  private job = { isStopped: false };

  constructor(private readonly runner: SandboxRunner) {}

  /** False if the job was refused. */
  start(activity: Activity, work: (isStopped: () => boolean) => Promise<void>): boolean {
    if (this.isRunning.value) return false;
    this.error.value = "";
    this.stop();
    const job = { isStopped: false };
    this.job = job;
    this.activity.value = activity;
    this.lastJob = this.lastJob.then(async () => {
      try {
        if (!job.isStopped) await work(() => job.isStopped);
      } catch (error) {
        if (!(error instanceof InputError)) reportError(error);
        this.error.value = (error as Error).message;
      } finally {
        this.runner.release();
        if (job === this.job) this.activity.value = null;
        if (!this.isClosed) this.runner.prepareSpare();
      }
    });
    return true;
  }

  stop = (): void => {
    this.job.isStopped = true;
    this.runner.stop();
  };

  close(): void {
    this.isClosed = this.job.isStopped = true;
    this.runner.close();
  }
}
