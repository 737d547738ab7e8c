// The engine's worker: starts Python, then passes each request to the bridge.
import { boot } from "./boot";
import { type Asset, downloadBytes } from "./download";

export type ToWorker = { wasm: Asset; python: Asset } | string;
export type FromWorker =
  | { kind: "progress"; fraction: number }
  | { kind: "ready" }
  | { kind: "failed" | "crashed" | "bug"; cause: string }
  | { kind: "answer"; json: string };

const post = (message: FromWorker) => postMessage(message);
const describe = (error: unknown) => (error instanceof Error ? error.message : String(error));
let bridge: (request: string) => string;

async function start(wasm: Asset, python: Asset): Promise<void> {
  let received = 0;
  const count = (bytes: number) => {
    received += bytes;
    post({ kind: "progress", fraction: received / (wasm.size + python.size) });
  };
  const pyodide = await boot(
    downloadBytes(wasm, location.href, count).then((bytes) => WebAssembly.compile(bytes)),
    downloadBytes(python, location.href, count),
  );
  bridge = pyodide.pyimport("mazework.bridge").Bridge();
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if (typeof data !== "string") {
    start(data.wasm, data.python).then(
      () => post({ kind: "ready" }),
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
