// A way to interrupt Python with no shared memory: the worker keeps loading an empty script, and
// the load fails once its address is revoked, or the frame is removed. Without this, Chromium lets
// a busy worker run on for two seconds.
import { loadScript } from "../runtime/classic-worker";

const CHECK_EVERY_MS = 100;
/** Time to say where the program was. After it, a program that catches interrupts gets no rest. */
const LAST_WORDS_MS = 300;
const READS_BETWEEN_CLOCKS = 256;
const SIGINT = 2;

/** Stands in for Pyodide's interrupt buffer, which Python reads every few instructions. */
export function lifeline(url: string): Int32Array {
  function isWanted(): boolean {
    try {
      loadScript(url);
      return true;
    } catch {
      return false;
    }
  }
  if (!isWanted()) return new Int32Array(1); // This browser never loads it, so it tells nothing.

  let [reads, checkedAt, cutAt] = [0, Date.now(), 0];
  function get(): number {
    if (cutAt) return Date.now() - cutAt > LAST_WORDS_MS ? SIGINT : 0;
    if (++reads % READS_BETWEEN_CLOCKS || Date.now() - checkedAt < CHECK_EVERY_MS) return 0;
    checkedAt = Date.now();
    if (isWanted()) return 0;
    cutAt = checkedAt;
    return SIGINT;
  }
  return Object.defineProperty({}, 0, { get, set() {} }) as Int32Array;
}
