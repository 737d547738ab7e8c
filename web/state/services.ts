import type { ReadonlySignal } from "@preact/signals";
import type { Emitter } from "nanoevents";
import type { Engine } from "../runtime/engine";
import type { Catalogue, JudgedRun } from "../runtime/protocol";
import type { PlayFrame } from "../runtime/session";
import type { SavedWork } from "../storage/saved-work";
import type { LessonEvents } from "./lesson-work";

/** What the state of every screen is built on. An entry point makes these and passes them down. */
export interface Services {
  engine: Engine;
  /** For work on that level that may take long. */
  engineForSolving(level: string): Engine;
  /** Changes with each build of the engine. */
  engineVersion: string;
  catalogue: Catalogue;
  saved: SavedWork;
  events: HostEvents;
  /** False while the page is in the background, from where it may be closed without warning. */
  isVisible: ReadonlySignal<boolean>;
  /** Whether help outlives Restart. */
  isStrict: boolean;
  /** Where a grade is at stake: asks before a button that is not labelled as help forfeits it. */
  confirmHelp?(warning: string): Promise<boolean>;
}

/** `game` is the name that it is saved under: a game's, or a task's. */
interface SavedProgram {
  game: string;
  source: string;
}

/** What the user does, for a host page to hear of. */
export type HostEvents = Emitter<
  LessonEvents & {
    played(key: string, frame: PlayFrame): void;
    /** The host has sent work of its own. Each play saves itself and closes. */
    aboutToReopen(): void;
    programEdited(program: SavedProgram): void;
    programJudged(result: JudgedRun, program: SavedProgram): void;
  }
>;
