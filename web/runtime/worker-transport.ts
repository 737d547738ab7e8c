import type { Download } from "./download";
import type { Transport, TransportEvent } from "./transport";
import type { FromWorker, ToWorker } from "./worker";

/** How long Python may take to start, once its files have arrived. */
const START_MS = 30_000;
const PROGRESS_STEPS = 20;
const NO_WORKER =
  "this page may not start a worker. A frame's sandbox needs allow-same-origin, and a security policy needs worker-src 'self'.";

/** Python in a worker, from its download until it is stopped or dies. */
export class WorkerTransport implements Transport {
  private worker: Worker | undefined;
  private timeout = 0;
  private isStopped = false;
  private hasLibrary = false;

  constructor(
    private readonly download: Download,
    private readonly listener: (event: TransportEvent) => void,
  ) {
    this.start().catch((error) => this.fail(error.message));
  }

  send(request: string, library?: ArrayBuffer): void {
    if (library && !this.hasLibrary) this.post({ library });
    this.hasLibrary ||= !!library;
    this.post(request);
  }

  stop(): void {
    this.isStopped = true;
    clearTimeout(this.timeout);
    this.worker?.terminate();
  }

  /** Fetches Python while the worker's own script is still loading. */
  private async start(): Promise<void> {
    if (!globalThis.WebAssembly) throw new Error("this browser has WebAssembly turned off.");
    this.worker = this.newWorker();
    const total = RUNTIME.wasm.size + RUNTIME.python.size;
    let [received, reported] = [0, 0];
    const onBytes = (count: number) => {
      received += count;
      const fraction = Math.floor((PROGRESS_STEPS * received) / total) / PROGRESS_STEPS;
      if (fraction > reported) this.emit({ kind: "loading", fraction });
      reported = fraction;
    };
    const [wasm, python] = await Promise.all([
      this.download(RUNTIME.wasm, onBytes),
      this.download(RUNTIME.python, onBytes),
    ]);
    this.post({ wasm, python }, [wasm, python]);
    const giveUp = () => this.fail(`nothing happened for ${START_MS / 1000} seconds.`);
    this.timeout = setTimeout(giveUp, START_MS);
  }

  private newWorker(): Worker {
    let worker: Worker;
    try {
      worker = new Worker(new URL(RUNTIME.worker.file, import.meta.url));
    } catch {
      throw new Error(NO_WORKER);
    }
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      this.fail(event.message || `assets/${RUNTIME.worker.file} could not be loaded.`);
    };
    return worker;
  }

  private post(message: ToWorker, transfer: ArrayBuffer[] = []): void {
    this.worker?.postMessage(message, transfer);
  }

  private receive(message: FromWorker): void {
    if (message.kind === "ready") {
      clearTimeout(this.timeout);
      navigator.locks?.request(message.lock, () => this.emit({ kind: "killed" })).catch(() => {});
      performance.mark("mazework:ready");
    }
    this.emit(message);
  }

  private fail(cause: string): void {
    this.emit({ kind: "failed", cause });
  }

  private emit(event: TransportEvent): void {
    if (!this.isStopped) this.listener(event);
  }
}
