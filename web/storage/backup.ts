// All saved work as one file. Importing adds to what is here, and takes nothing away.
import { bests, keepIfBest } from "./progress";
import { ownLevels, snapshots } from "./shelves";
import { entries, fingerprint, readText, writeText } from "./store";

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

/** Returns how many things the file held. Throws an error that is fit to show. */
export function importAll(text: string): number {
  const saved = Object.entries(readBackup(text));
  for (const [key, value] of saved) merge(key, value);
  return saved.length;
}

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

function merge(key: string, text: string): void {
  const here = readText(key);
  const [kind, name] = [key.slice(0, key.indexOf(":")), key.slice(key.indexOf(":") + 1)];
  const win = kind === bests.kind && bests.parse(text);
  const level = kind === ownLevels.kind && ownLevels.parse(text);
  if (here === text) return;
  if (here === null) writeText(key, text);
  else if (win) keepIfBest(name, win);
  else if (level) ownLevels.set(`${name}-${fingerprint(text)}`, level);
  else writeText(`aside:${fingerprint(text)}:${key}`, text);
}
