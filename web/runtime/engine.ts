import { signal } from "@preact/signals";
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
    this.post({ wasm: RUNTIME.wasm, python: RUNTIME.python });
    this.expectProgress();
  }

  call<Op extends keyof Operations>(op: Op, args: Operations[Op][0]): Promise<Operations[Op][1]> {
    return new Promise((resolve, reject) => {
      const request = JSON.stringify({ op, ...args });
      this.calls.push({ request, resolve, reject });
      if (this.state.peek().phase === "ready") this.post(request);
    });
  }

  private post(message: ToWorker): void {
    this.worker?.postMessage(message);
  }

  private receive(message: FromWorker): void {
    switch (message.kind) {
      case "progress":
        this.state.value = { phase: "loading", fraction: message.fraction };
        this.expectProgress();
        break;
      case "ready":
        this.begin();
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
