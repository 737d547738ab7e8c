import type { Best, SavedWork } from "../storage/saved-work";

/** Stars won with help are shown, but not counted. */
export const earnedStars = (best: Best | null): number => (best && !best.assisted ? best.stars : 0);

/** Positive if `a` is the better win. */
const compareWins = (a: Best, b: Best): number =>
  +b.assisted - +a.assisted ||
  a.stars - b.stars ||
  +b.retry - +a.retry ||
  (a.cost && b.cost && b.cost - a.cost) ||
  b.steps - a.steps;

/** False if it is the best, and there was no room for it. */
export function keepIfBest({ bests }: SavedWork, key: string, win: Best): boolean {
  const old = bests.get(key);
  return old && compareWins(win, old) <= 0 ? true : bests.set(key, win);
}
