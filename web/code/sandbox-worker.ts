// Where a student's program runs: a worker, inside a frame that has no origin and no network.
import { boot, type RuntimeFiles } from "../runtime/boot";
import { lifeline } from "./lifeline";

const MOST_MEMORY = 512 * 1024 * 1024;
const WASM_PAGE = 64 * 1024;

/** Strings are the events of engine/mazework/judge/recorder.py, as JSON. */
export type FromSandbox =
  string | { kind: "ready" | "done" | "crashed" | "exhausted"; cause?: string };

// A refusal to grow reaches Python as a MemoryError, long before the tab is in danger.
let isExhausted = false;
const grow = WebAssembly.Memory.prototype.grow;
WebAssembly.Memory.prototype.grow = function (pages) {
  isExhausted = this.buffer.byteLength + pages * WASM_PAGE > MOST_MEMORY;
  if (isExhausted) throw new RangeError("No memory");
  return grow.call(this, pages);
};

self.onmessage = async ({
  data,
  ports: [port],
}: MessageEvent<RuntimeFiles & { lifeline: string }>) => {
  if (!port) return;
  const post = (message: FromSandbox) => port.postMessage(message);
  try {
    const python = await boot(data);
    const { run } = python.pyimport("mazework.judge.recorder");
    python.setInterruptBuffer(lifeline(data.lifeline));
    port.onmessage = ({ data: { source, level } }) => {
      try {
        run(source, level, post); // Not async: that would hang if the interpreter died.
        post({ kind: "done" });
      } catch (error) {
        post({ kind: isExhausted ? "exhausted" : "crashed", cause: `${error}` });
      }
    };
    post({ kind: "ready" });
  } catch (error) {
    post({ kind: "crashed", cause: `${error}` });
  }
};
