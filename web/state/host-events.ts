import type { Emitter } from "nanoevents";
import type { RunResult } from "../runtime/protocol";
import type { PlayFrame } from "../runtime/session";

/** What the user does, for a host page to hear of. */
export type HostEvents = Emitter<{
  played(key: string, frame: PlayFrame): void;
  /** The host has sent work of its own. Each play saves itself and closes. */
  aboutToReopen(): void;
  programEdited(program: { game: string; source: string }): void;
  programJudged(result: RunResult, source: string): void;
}>;
