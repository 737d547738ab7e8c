// The engine's worker: starts Python, then passes each request to the bridge.
import { isFatal, type Python, type RuntimeFiles, replaceLibrary, startPython } from "./pyodide";

export type ToWorker = RuntimeFiles | { library: ArrayBuffer } | string;
export type FromWorker =
  | { kind: "ready"; lock: string }
  | { kind: "failed" | "crashed" | "bug"; cause: string }
  | { kind: "reply"; json: string };

const post = (message: FromWorker) => postMessage(message);
const describe = (error: unknown) => (error instanceof Error ? error.message : String(error));
let python: Python;
let bridge: (request: string) => string;

// The browser does not report a killed worker. So the worker holds a lock for as long as it lives,
// and the page learns of its death by getting that lock.
const lock = `mazework worker ${Math.random()}`;
navigator.locks?.request(lock, () => new Promise(() => {})).catch(() => {});

async function start(files: RuntimeFiles): Promise<void> {
  python = await startPython(files);
  bridge = python.pyimport("mazework.bridge").Bridge();
}

function answer(request: string): void {
  try {
    post({ kind: "reply", json: bridge(request) });
  } catch (error) {
    post({ kind: isFatal(error) ? "crashed" : "bug", cause: describe(error) });
  }
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if (typeof data === "string") return answer(data);
  if ("library" in data) return replaceLibrary(python, data.library);
  start(data).then(
    () => post({ kind: "ready", lock }),
    (error) => post({ kind: "failed", cause: describe(error) }),
  );
};
