// Where a student's program runs: a worker, inside a frame that has no origin and no network.
import { inflate } from "./inflate";
import { watchForInterrupt } from "./interrupt";
import {
  limitMemory,
  loadPyodideScript,
  pollForInterrupts,
  type RuntimeFiles,
  type ScriptFile,
  startPython,
  takeSnapshot,
} from "./pyodide";

const MODULE = "mazework.bridge.sandbox";
const MOST_MEMORY = 512 * 1024 * 1024;

/** A string is a `RunEvent`, as JSON. */
export type FromSandbox =
  | string
  | {
      kind: "ready" | "done" | "crashed" | "out-of-memory";
      cause?: string;
      snapshot?: ArrayBuffer;
    };

const isExhausted = limitMemory(MOST_MEMORY);

self.onmessage = async ({
  data,
  ports: [port],
}: MessageEvent<ScriptFile & RuntimeFiles & { interruptUrl: string; wantsSnapshot: boolean }>) => {
  if (!port) return;
  const post = (message: FromSandbox) => port.postMessage(message);
  try {
    // They come gzipped, since every byte is copied on its way to this process.
    const script = loadPyodideScript(data);
    const [wasm, parts] = await Promise.all([
      inflate(data.wasm),
      Promise.all(data.parts.map(inflate)),
    ]);
    const { python, isRestored } = await startPython({ ...data, wasm, parts }, script, MODULE);
    const snapshot = isRestored || !data.wantsSnapshot ? undefined : takeSnapshot(python);
    const { run } = python.pyimport(MODULE);
    pollForInterrupts(python, watchForInterrupt(data.interruptUrl));
    port.onmessage = ({ data: job }) => {
      try {
        run(job, post, () => performance.now() / 1000); // Not async: that would hang if the interpreter died.
        post({ kind: "done" });
      } catch (error) {
        post({ kind: isExhausted() ? "out-of-memory" : "crashed", cause: `${error}` });
      }
    };
    port.postMessage({ kind: "ready", snapshot }, snapshot ? [snapshot] : []);
  } catch (error) {
    post({ kind: "crashed", cause: `${error}` });
  }
};
