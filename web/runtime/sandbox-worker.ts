// Where a student's program runs: a worker, inside a frame that has no origin and no network.
import { watchForInterrupt } from "./interrupt";
import { limitMemory, pollForInterrupts, type RuntimeFiles, startPython } from "./pyodide";

const MOST_MEMORY = 512 * 1024 * 1024;

/** A string is a `RunEvent`, as JSON. */
export type FromSandbox =
  string | { kind: "ready" | "done" | "crashed" | "out-of-memory"; cause?: string };

const isExhausted = limitMemory(MOST_MEMORY);

self.onmessage = async ({
  data,
  ports: [port],
}: MessageEvent<RuntimeFiles & { interruptUrl: string }>) => {
  if (!port) return;
  const post = (message: FromSandbox) => port.postMessage(message);
  try {
    const python = await startPython(data);
    const { run } = python.pyimport("mazework.bridge.sandbox");
    pollForInterrupts(python, watchForInterrupt(data.interruptUrl));
    port.onmessage = ({ data: job }) => {
      try {
        run(job, post, () => performance.now() / 1000); // Not async: that would hang if the interpreter died.
        post({ kind: "done" });
      } catch (error) {
        post({ kind: isExhausted() ? "out-of-memory" : "crashed", cause: `${error}` });
      }
    };
    post({ kind: "ready" });
  } catch (error) {
    post({ kind: "crashed", cause: `${error}` });
  }
};
