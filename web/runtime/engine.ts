import { signal } from "@preact/signals";
import { downloadBytes } from "./download";
import type { InputProblem, Operations } from "./protocol";
import type { FromWorker, ToWorker } from "./worker";

/** How long a start may go without any sign of progress. */
const PATIENCE_MS = 45_000;

export type EngineState =
  { phase: "loading"; fraction: number } | { phase: "ready" } | { phase: "failed"; cause: string };

/** The engine could not read what it was given. */
export class InputError extends Error {
  constructor(readonly problem: InputProblem) {
    super(problem.message);
  }
}

interface Call {
  request: string;
  resolve(value: never): void;
  reject(error: Error): void;
}

/** Python, in a worker. Calls are answered in order, and wait however long it takes to start. */
class Engine {
  readonly state = signal<EngineState>({ phase: "loading", fraction: 0 });
  /** What to open first in a new worker, so that a play outlives a crash. */
  resume: Operations["open"][0] | null = null;
  private worker: Worker | null = null;
  private calls: Call[] = [];
  private watchdog = 0;

  start(): void {
    if (this.worker) return;
    this.state.value = { phase: "loading", fraction: 0 };
    if (!globalThis.WebAssembly) {
      this.fail("this browser has WebAssembly turned off.");
      return;
    }
    this.worker = new Worker(new URL(RUNTIME.worker.file, import.meta.url));
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.receive(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.fail(event.message || `assets/${RUNTIME.worker.file} could not be loaded.`);
    };
    this.expectProgress();
    this.supply(this.worker);
  }

  call<Op extends keyof Operations>(op: Op, args: Operations[Op][0]): Promise<Operations[Op][1]> {
    return new Promise((resolve, reject) => {
      const request = JSON.stringify({ op, ...args });
      this.calls.push({ request, resolve, reject });
      if (this.state.peek().phase === "ready") this.post(request);
    });
  }

  /** Fetches Python while the worker's own script is still loading. */
  private async supply(worker: Worker): Promise<void> {
    let [received, fraction] = [0, 0];
    const count = (bytes: number) => {
      if (worker !== this.worker) return;
      received += bytes;
      const now = Math.floor((20 * received) / (RUNTIME.wasm.size + RUNTIME.python.size)) / 20;
      if (now > fraction) this.state.value = { phase: "loading", fraction: now };
      fraction = now;
      this.expectProgress();
    };
    try {
      const [wasm, python] = await Promise.all([
        downloadBytes(RUNTIME.wasm, count),
        downloadBytes(RUNTIME.python, count),
      ]);
      worker.postMessage({ wasm, python } satisfies ToWorker, [wasm, python]);
    } catch (error) {
      if (worker === this.worker) this.fail((error as Error).message);
    }
  }

  /** Gives up the worker if it has nothing to do. `start` takes up the play again. */
  doze(): void {
    if (this.state.peek().phase !== "ready" || this.calls.length) return;
    this.stop();
    this.state.value = { phase: "loading", fraction: 0 };
  }

  /** Whether an answer is on its way. */
  get isBusy(): boolean {
    return this.calls.length > 0 && this.state.peek().phase === "ready";
  }

  private post(message: ToWorker): void {
    this.worker?.postMessage(message);
  }

  private receive(message: FromWorker): void {
    switch (message.kind) {
      case "ready":
        this.begin();
        this.restartWhenFree(message.lock);
        break;
      case "answer": {
        const { value, error } = JSON.parse(message.json);
        const call = this.calls.shift();
        if (error) call?.reject(new InputError(error));
        else call?.resolve(value as never);
        break;
      }
      case "bug":
        this.calls.shift()?.reject(new Error(message.cause));
        break;
      case "crashed":
        // Sent again, the same request would only crash the next worker.
        this.calls.shift()?.reject(new Error(message.cause));
        this.stop();
        this.start();
        break;
      case "failed":
        this.fail(message.cause);
    }
  }

  private begin(): void {
    clearTimeout(this.watchdog);
    if (this.resume) {
      const request = JSON.stringify({ op: "open", ...this.resume });
      this.calls.unshift({ request, resolve() {}, reject() {} });
    }
    for (const { request } of this.calls) this.post(request);
    this.state.value = { phase: "ready" };
    performance.mark("mazework:ready");
  }

  private restartWhenFree(lock: string): void {
    const { worker } = this;
    const restart = () => {
      if (worker !== this.worker) return; // We stopped it ourselves.
      this.stop();
      this.start();
    };
    navigator.locks?.request(lock, restart).catch(() => {});
  }

  private expectProgress(): void {
    clearTimeout(this.watchdog);
    const giveUp = () => this.fail(`nothing happened for ${PATIENCE_MS / 1000} seconds.`);
    this.watchdog = setTimeout(giveUp, PATIENCE_MS);
  }

  private stop(): void {
    clearTimeout(this.watchdog);
    this.worker?.terminate();
    this.worker = null;
  }

  private fail(cause: string): void {
    this.stop();
    this.state.value = { phase: "failed", cause };
  }
}

export const engine = new Engine();
