// Plays that were replaced: by Restart, an import, a course's own copy, or a change to the level.
import { movesOf } from "../runtime/record";
import { fingerprint } from "../storage/fingerprint";
import type { PlayCopy, SavedWork } from "../storage/saved-work";

export type CopyCause = "restart" | "swap" | "import" | "course" | "old-edition";
/** Restarting is routine, so only the latest few of those are kept for a level. */
const MOST_RESTARTS = 5;

const nameOf = (key: string, record: string) => `${fingerprint(key)}/${fingerprint(record)}`;

/** Newest first. */
export function playCopies(saved: SavedWork, key: string): PlayCopy[] {
  const copies = saved.playCopies.all(`${fingerprint(key)}/`).map(([, copy]) => copy);
  return copies.sort((a, b) => b.savedAt - a.savedAt);
}

/** A play with no moves is not worth keeping. False if there was no room. */
export function keepPlayCopy(
  saved: SavedWork,
  key: string,
  record: string | undefined,
  cause: CopyCause,
): boolean {
  if (!record || !movesOf(record).length) return true;
  const isKept = saved.playCopies.set(nameOf(key, record), {
    key,
    record,
    cause,
    savedAt: Date.now(),
  });
  const restarts = playCopies(saved, key).filter((copy) => copy.cause === "restart");
  if (isKept) for (const copy of restarts.slice(MOST_RESTARTS)) dropPlayCopy(saved, copy);
  return isKept;
}

/** With its copies, which no screen would list any more. */
export function deletePlay(saved: SavedWork, key: string): void {
  for (const copy of playCopies(saved, key)) dropPlayCopy(saved, copy);
  saved.plays.remove(key);
}

export function dropPlayCopy(
  saved: SavedWork,
  { key, record }: { key: string; record: string },
): void {
  saved.playCopies.remove(nameOf(key, record));
}
