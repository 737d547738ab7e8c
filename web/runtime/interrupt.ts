// How the page tells a busy worker to stop, when they share no memory.
//
// A busy worker receives no messages, but it can load a script synchronously. So it keeps loading
// an empty script from a blob URL. To interrupt it, the frame revokes that URL, and the load fails.
// Without this, Chromium lets a busy worker run on for two seconds after it is terminated.
import { loadScript } from "./pyodide";

const CHECK_EVERY_MS = 100;
const CALLS_BETWEEN_CLOCK_READS = 256;
/** Time to report where the program was. After it, a program that goes on is interrupted nonstop. */
const GRACE_MS = 300;

/** Returns a test of whether to interrupt Python now. It is cheap enough to call all the time. */
export function watchForInterrupt(url: string): () => boolean {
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
