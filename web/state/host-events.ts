import type { Emitter } from "nanoevents";
import type { JudgedRun } from "../runtime/protocol";
import type { PlayFrame } from "../runtime/session";
import type { LessonWork } from "./lesson-work";

/** `game` is the name that it is saved under: a game's, or a task's. */
interface SavedProgram {
  game: string;
  source: string;
}

/** What the user does, for a host page to hear of. */
export type HostEvents = Emitter<{
  played(key: string, frame: PlayFrame): void;
  /** The host has sent work of its own. Each play saves itself and closes. */
  aboutToReopen(): void;
  lessonChanged(work: LessonWork, score: number): void;
  programEdited(program: SavedProgram): void;
  programJudged(result: JudgedRun, program: SavedProgram): void;
}>;
