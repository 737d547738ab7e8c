// Plays that were begun and not won.
import { InputError } from "../runtime/engine";
import type { GameName } from "../runtime/protocol";
import { movesOf } from "../runtime/record";
import type { SavedWork } from "../storage/saved-work";
import { playCopies } from "./play-copies";
import type { PuzzleSource } from "./route";
import type { Services } from "./services";

export interface UnfinishedPlay {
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
export async function addMissingSummaries({ saved, engine }: Services): Promise<void> {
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
