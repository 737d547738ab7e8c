// All saved work as one file. Importing adds to what is here, and takes nothing away.

import { fingerprint } from "./fingerprint";
import { bests, keepIfBest } from "./progress";
import { keepSpare, ownLevels, plays, programs, snapshots } from "./shelves";
import { entries, readText, writeText } from "./store";

const FORMAT = "mazework-backup";
const VERSION = 1;

export function exportAll(): string {
  const saved = entries().filter(([key]) => !key.startsWith(`${snapshots.kind}:`));
  return JSON.stringify(
    { format: FORMAT, version: VERSION, saved: Object.fromEntries(saved) },
    null,
    1,
  );
}

/** What became of one thing in the file. */
export type Fate = "added" | "spare program" | "play not taken";

/** Throws an error that is fit to show. */
export const importAll = (text: string): Fate[] =>
  Object.entries(readBackup(text)).map(([key, value]) => merge(key, value));

function readBackup(text: string): Record<string, string> {
  let backup: { format?: unknown; version?: unknown; saved?: unknown } | null;
  try {
    backup = JSON.parse(text);
  } catch {
    throw new Error("That is not a Mazework backup, or it is cut off.");
  }
  if (backup?.format !== FORMAT) throw new Error("That is not a Mazework backup.");
  if (backup.version !== VERSION) throw new Error("That backup is from a newer Mazework.");
  const { saved } = backup;
  if (
    !saved ||
    typeof saved !== "object" ||
    Object.values(saved).some((v) => typeof v !== "string")
  ) {
    throw new Error("That backup is damaged.");
  }
  return saved as Record<string, string>;
}

function merge(key: string, text: string): Fate {
  const here = readText(key);
  const [kind, name] = [key.slice(0, key.indexOf(":")), key.slice(key.indexOf(":") + 1)];
  const win = kind === bests.kind && bests.parse(text);
  const level = kind === ownLevels.kind && ownLevels.parse(text);
  const program = kind === programs.kind && programs.parse(text);
  if (here === null || here === text) writeText(key, text);
  else if (win) keepIfBest(name, win);
  else if (level) ownLevels.set(`${name}-${fingerprint(text)}`, level);
  else if (program) {
    keepSpare(name, program.source);
    return "spare program";
  } else {
    writeText(`aside:${fingerprint(text)}:${key}`, text);
    if (kind === plays.kind) return "play not taken";
  }
  return "added";
}
