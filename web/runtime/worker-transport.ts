import type { Download } from "./download";
import type { Transport, TransportEvent } from "./transport";
import type { FromWorker, ToWorker } from "./worker";

/** How long a start may go without any sign of progress. */
const TIMEOUT_MS = 45_000;
const PROGRESS_STEPS = 20;

/** Python in a worker, from its download until it is stopped or dies. */
export class WorkerTransport implements Transport {
  private readonly worker = new Worker(new URL(RUNTIME.worker.file, import.meta.url));
  private timeout = 0;
  private isStopped = false;
  private hasLibrary = false;
  /** Settles when the library has been sent. Requests wait for it, so that they stay in order. */
  private sendingLibrary: Promise<void> | null = null;

  constructor(
    private readonly download: Download,
    private readonly listener: (event: TransportEvent) => void,
  ) {
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.receive(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.fail(event.message || `assets/${RUNTIME.worker.file} could not be loaded.`);
    };
    this.resetTimeout();
    this.sendRuntime().catch((error) => this.fail(error.message));
  }

  send(request: string, needsLibrary: boolean): void {
    if (needsLibrary && !this.hasLibrary) this.sendingLibrary ??= this.sendLibrary();
    if (this.sendingLibrary) this.sendingLibrary.then(() => this.post(request));
    else this.post(request);
  }

  stop(): void {
    this.isStopped = true;
    clearTimeout(this.timeout);
    this.worker.terminate();
  }

  /** Fetches Python while the worker's own script is still loading. */
  private async sendRuntime(): Promise<void> {
    if (!globalThis.WebAssembly) throw new Error("this browser has WebAssembly turned off.");
    const total = RUNTIME.wasm.size + RUNTIME.python.size;
    let [received, reported] = [0, 0];
    const onBytes = (count: number) => {
      received += count;
      const fraction = Math.floor((PROGRESS_STEPS * received) / total) / PROGRESS_STEPS;
      if (fraction > reported) this.emit({ kind: "loading", fraction });
      reported = fraction;
      this.resetTimeout();
    };
    const [wasm, python] = await Promise.all([
      this.download(RUNTIME.wasm, onBytes),
      this.download(RUNTIME.python, onBytes),
    ]);
    this.post({ wasm, python }, [wasm, python]);
  }

  private async sendLibrary(): Promise<void> {
    try {
      const gzipped = new Blob([await this.download(RUNTIME.library)]).stream();
      const inflated = gzipped.pipeThrough(new DecompressionStream("gzip"));
      const library = await new Response(inflated).arrayBuffer();
      this.post({ library }, [library]);
      this.hasLibrary = true;
      this.sendingLibrary = null;
    } catch (error) {
      this.fail((error as Error).message);
    }
  }

  private post(message: ToWorker, transfer: ArrayBuffer[] = []): void {
    this.worker.postMessage(message, transfer);
  }

  private receive(message: FromWorker): void {
    if (message.kind === "ready") {
      clearTimeout(this.timeout);
      navigator.locks?.request(message.lock, () => this.emit({ kind: "killed" })).catch(() => {});
      performance.mark("mazework:ready");
    }
    this.emit(message);
  }

  private resetTimeout(): void {
    clearTimeout(this.timeout);
    const giveUp = () => this.fail(`nothing happened for ${TIMEOUT_MS / 1000} seconds.`);
    this.timeout = setTimeout(giveUp, TIMEOUT_MS);
  }

  private fail(cause: string): void {
    this.emit({ kind: "failed", cause });
  }

  private emit(event: TransportEvent): void {
    if (!this.isStopped) this.listener(event);
  }
}
