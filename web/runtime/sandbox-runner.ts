import type { Download } from "./download";
import { ProgramRun, type RunOutcome } from "./program-run";
import { Sandbox, type SandboxJob } from "./sandbox";
import { loadSnapshot } from "./snapshots";

/** A run this long is likely to be stopped, so the next sandbox is started meanwhile. */
const SPARE_AFTER_MS = 1000;

/** Runs programs in sandboxes. */
export class SandboxRunner {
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

/** A sandbox that is started ahead, so that the next run begins at once. Runners may share it. */
export class SpareSandbox {
  private spare: Sandbox | null = null;
  private files: Promise<ArrayBuffer[]> | null = null;
  private isDestroyed = false;

  constructor(private readonly download: Download) {}

  prepare(): void {
    this.spare ??= this.start();
  }

  /** From a snapshot it starts so quickly that it need not wait its turn behind the engine. */
  async prepareIfQuick(): Promise<void> {
    if ((await loadSnapshot("sandbox")) && !this.files && !this.isDestroyed) this.prepare();
  }

  take(): Sandbox {
    const sandbox = this.spare ?? this.start();
    this.spare = null;
    return sandbox;
  }

  destroy(): void {
    this.isDestroyed = true;
    this.spare?.destroy();
  }

  private start(): Sandbox {
    const { sandbox: workerScript, script, wasm, python, tools, library } = RUNTIME;
    const assets = [workerScript, script, wasm, python, tools, library];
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
