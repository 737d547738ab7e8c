// Plays that were begun on puzzles which no other list shows: links, endless and daily puzzles.
import { InputError } from "../runtime/engine";
import type { GameName } from "../runtime/protocol";
import { movesOf } from "../runtime/record";
import type { SavedWork } from "../storage/saved-work";
import type { PuzzleSource } from "./route";
import type { Services } from "./services";

export interface UnfinishedPlay {
  key: string;
  game: GameName;
  title: string;
  steps: number;
  source: PuzzleSource;
}

const unlisted = ({ plays }: SavedWork) =>
  ["link/", "daily/", "replay/"].flatMap((start) => plays.all(start));

/** The most recently played first. */
export function unfinishedPlays(saved: SavedWork): UnfinishedPlay[] {
  return unlisted(saved)
    .sort(([, a], [, b]) => (b.savedAt ?? 0) - (a.savedAt ?? 0))
    .flatMap(([key, { record, summary }]) => {
      if (!summary || summary.is_over || !movesOf(record).length) return [];
      const [kind, , date = ""] = key.split("/");
      const game = summary.game as GameName;
      const source: PuzzleSource = kind === "daily" ? { kind, game, date } : { kind: "saved", key };
      return [
        { key, game, title: summary.title || "Untitled puzzle", steps: summary.steps, source },
      ];
    });
}

/** For plays that the first release saved, or that came in a backup from it. */
export async function addMissingSummaries({ saved, engine }: Services): Promise<void> {
  for (const [key, { record }] of unlisted(saved).filter(([, play]) => !play.summary)) {
    try {
      const summary = await engine.call("summary", { record });
      if (saved.plays.get(key)?.record === record) saved.plays.set(key, { record, summary });
    } catch (error) {
      if (!(error instanceof InputError)) throw error; // A damaged record stays as it is.
    }
  }
}
