// Where a student's program runs: a worker, inside a frame that has no origin and no network.
import { loadDecompress } from "./decompress";
import {
  limitMemory,
  loadScript,
  pollForInterrupts,
  type RuntimeFiles,
  startPython,
  takeSnapshot,
} from "./pyodide";

const MODULE = "mazework.bridge.sandbox";
const MAX_MEMORY = 512 * 1024 * 1024;

/** A string is a `RunEvent`, as JSON. */
export type FromSandbox =
  | string
  | {
      kind: "ready" | "done" | "crashed" | "out-of-memory";
      cause?: string;
      snapshot?: ArrayBuffer;
    };

const isExhausted = limitMemory(() => MAX_MEMORY);

self.onmessage = async ({
  data,
  ports: [port],
}: MessageEvent<RuntimeFiles & { interruptUrl: string; wantsSnapshot: boolean }>) => {
  if (!port) return;
  const post = (message: FromSandbox) => port.postMessage(message);
  try {
    const { python, isRestored } = await startPython(data, await loadDecompress(), MODULE);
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

// How the page tells a busy worker to stop, when they share no memory.
//
// A busy worker receives no messages, but it can load a script synchronously. So it keeps loading
// an empty script from a blob URL. To interrupt it, the frame revokes that URL, and the load fails.
// Without this, Chromium lets a busy worker run on for two seconds after it is terminated.

const CHECK_EVERY_MS = 100;
const CALLS_BETWEEN_CLOCK_READS = 256;
/** Time to report where the program was. After it, a program that goes on is interrupted nonstop. */
const GRACE_MS = 300;

/** Returns a test of whether to interrupt Python now. It is cheap enough to call all the time. */
function watchForInterrupt(url: string): () => boolean {
  function isRevoked(): boolean {
    try {
      loadScript(url);
      return false;
    } catch {
      return true;
    }
  }
  if (isRevoked()) return () => false; // This browser never loads it, so a failure means nothing.

  let calls = 0;
  let checkedAt = Date.now();
  let interruptedAt = 0;
  return () => {
    if (interruptedAt) return Date.now() - interruptedAt > GRACE_MS;
    if (++calls % CALLS_BETWEEN_CLOCK_READS || Date.now() - checkedAt < CHECK_EVERY_MS)
      return false;
    checkedAt = Date.now();
    if (isRevoked()) interruptedAt = checkedAt;
    return interruptedAt > 0;
  };
}
