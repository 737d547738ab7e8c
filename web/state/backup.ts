// All saved work as one file. Importing adds to what is here, and takes nothing away.
import * as v from "valibot";
import { asideKey } from "../storage/collection";
import { fingerprint } from "../storage/fingerprint";
import { keepProgramCopy, type SavedWork } from "../storage/saved-work";
import { keepIfBest } from "./progress";

const FORMAT = "mazework-backup";
const VERSION = 1;
const DAMAGED = "That backup is damaged.";
const NOT_A_BACKUP = "That is not a Mazework backup.";
const JSON_TEXT = v.pipe(
  v.string(),
  v.parseJson(undefined, "That is not a Mazework backup, or it is cut off."),
);
const BACKUP = v.object(
  {
    format: v.literal(FORMAT, NOT_A_BACKUP),
    version: v.literal(VERSION, "That backup is from a newer Mazework."),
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
export type ImportResult = "added" | "program copied" | "play not taken";

/** Throws an error that is fit to show. */
export function importAll(saved: SavedWork, text: string): ImportResult[] {
  const backup = v.parse(BACKUP, v.parse(JSON_TEXT, text));
  return Object.entries(backup.saved).map(([key, value]) => merge(saved, key, value));
}

function merge(saved: SavedWork, key: string, text: string): ImportResult {
  const { store, bests, ownLevels, programs, plays } = saved;
  const here = store.read(key);
  const [kind, name] = [key.slice(0, key.indexOf(":")), key.slice(key.indexOf(":") + 1)];
  const win = kind === bests.kind && bests.parse(text);
  const level = kind === ownLevels.kind && ownLevels.parse(text);
  const program = kind === programs.kind && programs.parse(text);
  if (here === null || here === text) store.write(key, text);
  else if (win) keepIfBest(saved, name, win);
  else if (level) ownLevels.set(`${name}-${fingerprint(text)}`, level);
  else if (program) {
    keepProgramCopy(saved, name, program.source);
    return "program copied";
  } else {
    store.write(asideKey(key, text), text);
    if (kind === plays.kind) return "play not taken";
  }
  return "added";
}
