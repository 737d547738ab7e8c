import type { Download } from "./download";
import { Sandbox } from "./sandbox";
import { loadSnapshot } from "./snapshots";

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
