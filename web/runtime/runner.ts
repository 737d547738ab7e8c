import type { Download } from "./download";
import { ProgramRun, type RunOutcome } from "./program-run";
import { Sandbox, type SandboxJob } from "./sandbox";

/** A run this long is likely to be stopped, so the next sandbox is started meanwhile. */
const SPARE_AFTER_MS = 1000;

/** Runs programs in sandboxes. It keeps a spare one started, so that the next run begins at once. */
export class Runner {
  private spare: Sandbox | null = null;
  private current: Sandbox | null = null;
  private active: ProgramRun | null = null;
  private files: Promise<ArrayBuffer[]> | null = null;

  constructor(
    private readonly download: Download,
    private readonly seconds: number,
  ) {}

  prepareSpare(): void {
    this.spare ??= this.newSandbox();
  }

  /** Runs share a sandbox until `release`, unless one of them leaves it unfit for use. */
  async run(job: SandboxJob, seconds = this.seconds): Promise<RunOutcome> {
    if (!this.current) {
      this.current = this.spare ?? this.newSandbox();
      this.spare = null;
    }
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
    this.spare?.destroy();
  }

  private newSandbox(): Sandbox {
    const assets = [RUNTIME.sandbox, RUNTIME.wasm, RUNTIME.library];
    this.files ??= Promise.all(assets.map((asset) => this.download(asset)));
    this.files.catch(() => {
      this.files = null; // So that the next sandbox tries the download again.
    });
    const sandbox = new Sandbox(this.files);
    sandbox.ready.catch(() => {
      if (this.spare !== sandbox) return; // A run has it, and reports the failure.
      sandbox.destroy();
      this.spare = null;
    });
    return sandbox;
  }
}
