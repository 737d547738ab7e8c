// The engine's worker: starts Python, then passes each request to the bridge.
import { boot, type RuntimeFiles } from "./boot";

export type ToWorker = RuntimeFiles | string;
export type FromWorker =
  | { kind: "ready"; lock: string }
  | { kind: "failed" | "crashed" | "bug"; cause: string }
  | { kind: "answer"; json: string };

const post = (message: FromWorker) => postMessage(message);
const describe = (error: unknown) => (error instanceof Error ? error.message : String(error));
let bridge: (request: string) => string;

/** A worker that is killed says nothing, but a lock that it held for life comes free. */
const lock = `mazework worker ${Math.random()}`;
navigator.locks?.request(lock, () => new Promise(() => {})).catch(() => {});

async function start(files: RuntimeFiles): Promise<void> {
  bridge = (await boot(files)).pyimport("mazework.bridge").Bridge();
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if (typeof data !== "string") {
    start(data).then(
      () => post({ kind: "ready", lock }),
      (error) => post({ kind: "failed", cause: describe(error) }),
    );
    return;
  }
  try {
    post({ kind: "answer", json: bridge(data) });
  } catch (error) {
    const pythonLives = error instanceof Error && "type" in error;
    post({ kind: pythonLives ? "bug" : "crashed", cause: describe(error) });
  }
};
