import type { GameName } from "../runtime/protocol";
import type { Best, SavedWork } from "../storage/saved-work";
import { dailyKey } from "./puzzle";

/** Stars won with help are shown, but not counted. */
export const earnedStars = (best: Best | null): number => (best && !best.assisted ? best.stars : 0);

const DAY_MS = 24 * 60 * 60 * 1000;

/** Dates are read as UTC, where every day is as long as every other. */
const dayBefore = (date: string): string =>
  new Date(Date.parse(date) - DAY_MS).toISOString().slice(0, 10);

/** The dailies won without help, day after day, up to that date. Its own may yet be won. */
export function streakUpTo({ bests }: SavedWork, game: GameName, date: string): number {
  const isWon = (day: string) => earnedStars(bests.get(dailyKey(game, day))) > 0;
  let days = isWon(date) ? 1 : 0;
  for (let day = dayBefore(date); isWon(day); day = dayBefore(day)) days++;
  return days;
}
