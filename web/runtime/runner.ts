import { ProgramRun, type RunOutcome } from "./program-run";
import type { Sandbox, SandboxJob } from "./sandbox";
import type { SpareSandbox } from "./spare-sandbox";

/** A run this long is likely to be stopped, so the next sandbox is started meanwhile. */
const SPARE_AFTER_MS = 1000;

/** Runs programs in sandboxes. */
export class Runner {
  private current: Sandbox | null = null;
  private active: ProgramRun | null = null;

  constructor(
    private readonly spare: SpareSandbox,
    private readonly seconds: number,
  ) {}

  prepareSpare(): void {
    this.spare.prepare();
  }

  /** Runs share a sandbox until `release`, unless one of them leaves it unfit for use. */
  async run(job: SandboxJob, seconds = this.seconds): Promise<RunOutcome> {
    this.current ??= this.spare.take();
    const run = new ProgramRun(this.current, job, seconds);
    this.active = run;
    const prepareIfStillRunning = () => this.active === run && this.prepareSpare();
    this.current.ready.then(
      () => setTimeout(prepareIfStillRunning, SPARE_AFTER_MS),
      () => {},
    );
    const outcome = await run.outcome;
    this.active = null;
    if (!outcome.canReuseSandbox) this.release();
    return outcome;
  }

  stop(): void {
    this.active?.interrupt("stopped");
  }

  release(): void {
    this.current?.destroy();
    this.current = null;
  }

  close(): void {
    this.stop();
    this.active = null;
    this.release();
    this.spare.destroy();
  }
}
