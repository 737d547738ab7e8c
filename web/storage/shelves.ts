import type { GameName, View } from "../runtime/protocol";
import { fingerprint } from "./fingerprint";
import { Shelf } from "./store";

/** The play in progress on each level. */
export const plays = new Shelf<{ record: string }>(
  "play",
  (data) => typeof data.record === "string",
);

/** Levels whose whole map was shown, until the play on them has been marked as assisted. */
export const laidOpen = new Shelf<true>("laid-open", (data) => data === true);
export const layOpen = (key: string): void => laidOpen.set(key, true);

/** How the latest play looked, so that a reload can paint it before Python is up. Only a cache. */
export const snapshots = new Shelf<{ key: string; engine: string; view: View }>(
  "snapshot",
  () => true,
);

export interface OwnLevel {
  text: string;
  game: GameName;
  title: string;
}

/** Levels made in the editor, by an id that sorts by age. The text need not be a valid level. */
export const ownLevels = new Shelf<OwnLevel>("level", ({ text, game, title }) =>
  [text, game, title].every((field) => typeof field === "string"),
);

export const newLevelId = (): string =>
  Date.now().toString(36) + Math.random().toString(36).slice(2, 6);

/** The student's program for each game. */
export const programs = new Shelf<{ source: string }>(
  "code",
  (data) => typeof data.source === "string",
);

/** Programs that gave way to another copy, by game and fingerprint. */
export const spares = new Shelf<{ game: string; source: string }>("spare", ({ game, source }) =>
  [game, source].every((field) => typeof field === "string"),
);

export function keepSpare(game: string, source: string): void {
  spares.set(`${game}/${fingerprint(source)}`, { game, source });
}

export const switches = new Shelf<{ on: boolean }>(
  "switch",
  (data) => typeof data.on === "boolean",
);
