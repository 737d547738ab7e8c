import { type Download, describeFailure, isSiteCached, nothingHappenedFor } from "./download";
import type { Transport, TransportEvent } from "./engine";
import { t } from "./language";
import { loadSnapshot, saveSnapshot } from "./snapshots";
import type { FromWorker, ToWorker } from "./worker";

/** How long Python may take to start, once its files have arrived. */
const START_MS = 30_000;
const PROGRESS_STEPS = 20;
const WORKER = new URL(RUNTIME.worker.file, import.meta.url);
const PLAIN_SCRIPT = new URL(RUNTIME.plainScript.file, import.meta.url);
const NO_WORKER = t(
  "this page may not start a worker. A frame's sandbox needs allow-same-origin, and a security policy needs worker-src 'self'.",
);

/** Python in a worker, from its download until it is stopped or dies. */
export class WorkerTransport implements Transport {
  private port: Worker | MessagePort | undefined;
  private timeout = 0;
  private isStopped = false;
  private isFetching = false;
  private partsSent = 0;

  constructor(
    private readonly download: Download,
    private readonly listener: (event: TransportEvent) => void,
    /** Whether to use the Python that other embeds may have started. */
    isShared: boolean,
  ) {
    if (!globalThis.WebAssembly) this.fail(t("this browser has WebAssembly turned off."));
    else if (isShared) this.joinSharedWorker();
    else this.startOwnWorker();
  }

  send(request: string, parts: ArrayBuffer[] = []): void {
    if (parts.length > this.partsSent) this.post({ furtherParts: parts });
    this.partsSent = Math.max(this.partsSent, parts.length);
    this.post(request);
  }

  stop(): void {
    this.isStopped = true;
    clearTimeout(this.timeout);
    if (this.port instanceof Worker) this.port.terminate();
    else this.post({ isLeaving: true });
  }

  /** Some browsers have no shared workers, and some refuse them to a frame of another site. */
  private joinSharedWorker(): void {
    try {
      const worker = new SharedWorker(WORKER);
      worker.onerror = () => this.isStopped || this.startOwnWorker();
      this.listenTo(worker.port);
    } catch {
      this.startOwnWorker();
    }
  }

  private startOwnWorker(): void {
    try {
      const worker = new Worker(WORKER);
      worker.onerror = (event) => {
        event.preventDefault();
        const file = `assets/${RUNTIME.worker.file}`;
        this.fail(event.message || t("{file} could not be loaded.", { file }));
      };
      this.listenTo(worker);
      this.sendFiles(); // They are fetched while the worker's own script is still loading.
    } catch {
      this.fail(NO_WORKER);
    }
  }

  private listenTo(port: Worker | MessagePort): void {
    this.port = port;
    port.onmessage = ({ data }: MessageEvent<FromWorker>) => this.receive(data);
  }

  private async sendFiles(): Promise<void> {
    if (this.isFetching) return;
    this.isFetching = true;
    const total = RUNTIME.script.size + RUNTIME.wasm.size + RUNTIME.python.size;
    let received = 0;
    let reported = 0;
    const onBytes = (count: number) => {
      received += count;
      const fraction = Math.floor((PROGRESS_STEPS * received) / total) / PROGRESS_STEPS;
      if (fraction > reported && this.isFetching) this.emit({ kind: "loading", fraction });
      reported = fraction;
    };
    try {
      const sending = Promise.all([
        this.download(RUNTIME.script, onBytes).then((bytes) =>
          this.post({ files: { script: { bytes, url: PLAIN_SCRIPT.href } } }, [bytes]),
        ),
        loadSnapshot("engine").then((snapshot) => this.post({ files: { snapshot } })),
        this.download(RUNTIME.wasm, onBytes).then((wasm) => this.post({ files: { wasm } }, [wasm])),
      ]);
      // The bytecode comes last, so that the worker can compile the rest while it is on its way.
      if (!isSiteCached()) await sending;
      const [python] = await Promise.all([this.download(RUNTIME.python, onBytes), sending]);
      if (!this.isFetching) return; // Another embed has started it meanwhile.
      this.post({ files: { parts: [python] } }, [python]);
      const giveUp = () => this.fail(nothingHappenedFor(START_MS));
      this.timeout = setTimeout(giveUp, START_MS);
    } catch (error) {
      if (this.isFetching) this.fail((error as Error).message);
    }
  }

  private post(message: ToWorker, transfer: ArrayBuffer[] = []): void {
    this.port?.postMessage(message, transfer);
  }

  private receive(message: FromWorker): void {
    if (message.kind === "needs-files") {
      this.sendFiles();
    } else if (message.kind === "snapshot") {
      saveSnapshot("engine", message.bytes);
    } else if (message.kind === "ready") {
      clearTimeout(this.timeout);
      this.isFetching = false;
      navigator.locks?.request(message.lock, () => this.emit({ kind: "killed" })).catch(() => {});
      performance.mark("mazework:ready", { detail: { isRestored: message.isRestored } });
      this.emit({ kind: "ready", isShared: !(this.port instanceof Worker) });
    } else if ("cause" in message) {
      this.emit({ ...message, cause: describeFailure(message.cause) });
    } else {
      this.emit(message);
    }
  }

  /** Later, since whoever is making this transport does not have it yet. */
  private fail(cause: string): void {
    queueMicrotask(() => this.emit({ kind: "failed", cause }));
  }

  private emit(event: TransportEvent): void {
    if (!this.isStopped) this.listener(event);
  }
}
