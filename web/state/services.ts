import type { ReadonlySignal } from "@preact/signals";
import type { Engine } from "../runtime/engine";
import type { Catalogue } from "../runtime/protocol";
import type { SavedWork } from "../storage/saved-work";
import type { HostEvents } from "./host-events";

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
  confirmHelp?(what: string): Promise<boolean>;
}
