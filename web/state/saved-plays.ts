// Saved plays: the copies of those that were replaced, and those that were begun and not won.

import { type Engine, InputError } from "../runtime/engine";
import type { GameName } from "../runtime/protocol";
import { movesOf } from "../runtime/record";
import { fingerprint } from "../storage/fingerprint";
import type { PlayCopy, SavedWork } from "../storage/saved-work";
import type { PuzzleSource } from "./route";

/** What replaced a play: Restart, another copy, an import, a course's own, or an edited level. */
export type CopyCause = "restart" | "swap" | "import" | "course" | "old-edition";
/** Restarting is routine, so only the latest few of those are kept for a level. */
const MAX_RESTARTS = 5;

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
  if (isKept) for (const copy of restarts.slice(MAX_RESTARTS)) dropPlayCopy(saved, copy);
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

interface UnfinishedPlay {
  key: string;
  game: GameName;
  title: string;
  steps: number;
  source: PuzzleSource;
}

/** On puzzles which no other list shows: links, endless and daily puzzles. */
const unlisted = ({ plays }: SavedWork) =>
  ["link/", "daily/", "replay/"].flatMap((start) => plays.all(start));

/**
 * The most recently played first, with those on any of the site's `levels`. A loss can be undone, so
 * only a win finishes a play.
 */
export function unfinishedPlays(saved: SavedWork, levels: string[] = []): UnfinishedPlay[] {
  const onLevels = saved.plays
    .all()
    .filter(([key, { summary }]) => levels.includes(key) && summary?.steps && !summary.is_won);
  return [...unlisted(saved), ...onLevels]
    .sort(([, a], [, b]) => (b.savedAt ?? 0) - (a.savedAt ?? 0))
    .flatMap(([key, { record, summary }]) => {
      const copies = playCopies(saved, key);
      const hasMore = summary?.is_won
        ? copies.some(({ cause }) => cause !== "restart")
        : movesOf(record).length + copies.length > 0;
      if (!summary || !hasMore) return [];
      const [kind, , date = ""] = key.split("/");
      const game = summary.game as GameName;
      let source: PuzzleSource = kind === "daily" ? { kind, game, date } : { kind: "saved", key };
      if (levels.includes(key)) source = { kind: "bundled", id: key };
      return [{ key, game, title: summary.title, steps: summary.steps, source }];
    });
}

/** For plays that an earlier release saved, or that came in a backup from one. */
export async function addMissingSummaries({
  saved,
  engine,
}: {
  saved: SavedWork;
  engine: Engine;
}): Promise<void> {
  for (const [key, play] of unlisted(saved)) {
    if (play.summary && (!play.summary.is_over || play.summary.is_won !== undefined)) continue;
    const { record } = play;
    try {
      const summary = await engine.call("summary", { record });
      if (saved.plays.get(key)?.record === record) saved.plays.set(key, { ...play, summary });
    } catch (error) {
      if (!(error instanceof InputError)) throw error; // A damaged record stays as it is.
    }
  }
}
