// All saved work as one file. Importing adds to what is here, and takes nothing away.

import * as v from "valibot";
import { t } from "../runtime/language";
import { movesOf, peekRecord } from "../runtime/record";
import { asideKey } from "../storage/collection";
import { fingerprint } from "../storage/fingerprint";
import type { SavedWork } from "../storage/saved-work";
import { keepPlayCopy } from "./saved-plays";
import { keepProgramCopy } from "./saved-program";
import { addWin } from "./scoring";

const FORMAT = "mazework-backup";
const VERSION = 1;
const DAMAGED = t("That backup is damaged.");
const NOT_A_BACKUP = t("That is not a Mazework backup.");
const JSON_TEXT = v.pipe(
  v.string(),
  v.parseJson(undefined, t("That is not a Mazework backup, or it is cut off.")),
);
const BACKUP = v.object(
  {
    format: v.literal(FORMAT, NOT_A_BACKUP),
    version: v.literal(VERSION, t("That backup is from a newer Mazework.")),
    saved: v.record(v.string(), v.string(DAMAGED), DAMAGED),
  },
  ({ path }) => (!path || path[0].key === "format" ? NOT_A_BACKUP : DAMAGED),
);

export function exportAll({ store, snapshots }: SavedWork): string {
  const entries = store.entries().filter(([key]) => !key.startsWith(`${snapshots.kind}:`));
  const backup = { format: FORMAT, version: VERSION, saved: Object.fromEntries(entries) };
  return JSON.stringify(backup, null, 1);
}

/** What became of one thing in the file. */
export type ImportResult = "added" | "program copied" | "play copied" | "unreadable" | "no room";

/** Throws an error that is fit to show. */
export function importAll(saved: SavedWork, text: string): ImportResult[] {
  const backup = v.parse(BACKUP, v.parse(JSON_TEXT, text));
  return Object.entries(backup.saved).map(([key, value]) => {
    const [result, isStored] = merge(saved, key, value);
    return isStored ? result : "no room";
  });
}

/** Two tabs that changed one thing while storage was full keep both, as an import would. */
export function mergeConflicts(saved: SavedWork): void {
  saved.store.onConflict = (key, theirs) => merge(saved, key, theirs);
}

function merge(saved: SavedWork, key: string, text: string): [ImportResult, isStored: boolean] {
  const { store, ...collections } = saved;
  const { bests, ownLevels, programs, plays } = saved;
  const kind = key.slice(0, key.indexOf(":"));
  const name = key.slice(key.indexOf(":") + 1);
  const collection = Object.values(collections).find((each) => each.kind === kind);
  const play = collection === plays && plays.parse(text);
  if (collection?.parse(text) == null || (play && !peekRecord(play.record))) {
    // A newer Mazework may be able to read it, so it stays in future exports.
    const isAside = kind === "aside" || (!collection && store.read(key) === null);
    return ["unreadable", store.write(isAside ? key : asideKey(key, text), text)];
  }
  const here = store.read(key);
  if (here === null || here === text) return ["added", store.write(key, text)];

  const win = collection === bests && bests.parse(text);
  const level = collection === ownLevels && ownLevels.parse(text);
  const isProgram = collection === programs || collection === saved.passedPrograms;
  const program = isProgram && programs.parse(text);
  if (win) return ["added", addWin(saved, name, win)];
  if (level) return merge(saved, `${key}-${fingerprint(text)}`, text); // That may be taken too.
  if (program) return ["program copied", keepProgramCopy(saved, name, program.source)];
  if (!play) return ["added", true]; // A setting, or a copy that is here already.
  const record = plays.get(name)?.record;
  if (!movesOf(record).length) return ["added", plays.set(name, play)];
  if (record === play.record || !movesOf(play.record).length) return ["added", true];
  return ["play copied", keepPlayCopy(saved, name, play.record, "import")];
}
