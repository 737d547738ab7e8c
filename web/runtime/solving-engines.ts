import type { Engine } from "./engine";

/** On a larger map even one of an agent's moves may take long enough to be felt. */
const LONGEST_SHARED_TEXT = 6000;
const IDLE_MS = 30_000;

/** Chooses the engine for par or a check. A large level gets a Python of its own for a while. */
export function solvingEngines(usual: Engine, spare: Engine): (level: string) => Engine {
  let timer = 0;
  return (level) => {
    if (level.length <= LONGEST_SHARED_TEXT) return usual;
    spare.start();
    clearInterval(timer);
    timer = setInterval(() => spare.suspend(), IDLE_MS);
    return spare;
  };
}
