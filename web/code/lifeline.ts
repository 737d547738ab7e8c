// Chromium lets a busy worker run on for two seconds after its frame is removed, but fails its loads
// at once. So a load of nothing tells Python that it was stopped, with no shared memory.
import { loadScript } from "../runtime/classic-worker";

const CHECK_EVERY_MS = 250;
const READS_BETWEEN_CLOCKS = 256;
const SIGINT = 2;

/** Stands in for Pyodide's interrupt buffer, which Python reads every few instructions. */
export function lifeline(): Int32Array {
  const nothing = URL.createObjectURL(new Blob([], { type: "text/javascript" }));
  function isWanted(): boolean {
    try {
      loadScript(nothing);
      return true;
    } catch {
      return false;
    }
  }
  if (!isWanted()) return new Int32Array(1); // This browser never loads it, so it tells nothing.

  let [reads, checkedAt, signal] = [0, Date.now(), 0];
  function get(): number {
    if (
      !signal &&
      ++reads % READS_BETWEEN_CLOCKS === 0 &&
      Date.now() - checkedAt > CHECK_EVERY_MS
    ) {
      signal = isWanted() ? 0 : SIGINT;
      checkedAt = Date.now();
    }
    return signal;
  }
  return Object.defineProperty({}, 0, { get, set() {} }) as Int32Array;
}
