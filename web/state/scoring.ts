import { signal } from "@preact/signals";
import { InputError } from "../runtime/engine";
import type { GameName, ReviewJson } from "../runtime/protocol";
import type { PlayFrame } from "../runtime/session";
import { fingerprint } from "../storage/fingerprint";
import type { Best, SavedWork } from "../storage/saved-work";
import { dailyKey, type Puzzle } from "./puzzle";
import type { Services } from "./services";
import { reviewOf } from "./solving";

/** When a play ends: records a win at once, and then gets its stars and review from the engine. */
export class Scoring {
  /** Null while the play is going on. */
  readonly review = signal<ReviewJson | null>(null);
  /** The finished play that `review` is of, or is being fetched for. */
  private record: string | null = null;

  constructor(
    private readonly services: Services,
    private readonly puzzle: Puzzle,
  ) {}

  async update({ view, assisted, retry, record }: PlayFrame): Promise<void> {
    const finished = view.status === "playing" ? null : record;
    if (finished === this.record) return;
    this.record = finished;
    this.review.value = null;
    if (!finished) return;
    const { key, earnsStars } = this.puzzle;
    const { saved } = this.services;
    let reviewing: Promise<ReviewJson | null>;
    if (view.status === "won" && key && earnsStars) {
      // Par can take seconds, and the player may leave before then. Any win is worth one star.
      const win = { stars: 1, steps: view.steps, assisted, retry, record };
      addWin(saved, key, win);
      reviewing = rateWin(this.services, key, win);
    } else {
      reviewing = reviewOf(this.services, record);
    }
    const review = await reviewing;
    if (this.record === record) this.review.value = review;
  }
}

/** Stores a win without the engine, for `rateWin` to rank later. False if there was no room. */
export function addWin({ bests, unratedWins }: SavedWork, key: string, win: Best): boolean {
  if (!bests.get(key)) bests.set(key, win);
  return unratedWins.set(fingerprint(win.record), { key, win });
}

async function keepIfBest({ engine, saved }: Services, key: string, win: Best): Promise<void> {
  let best: Best | null;
  do {
    best = saved.bests.get(key);
    if (best && !(await engine.call("is_better_win", { win, best }))) return;
    // Another win may have been stored while the engine was answering.
  } while (JSON.stringify(best) !== JSON.stringify(saved.bests.get(key)));
  saved.bests.set(key, win);
}

async function rateWin(services: Services, key: string, win: Best): Promise<ReviewJson | null> {
  await keepIfBest(services, key, win);
  const review = await reviewOf(services, win.record).catch((error) => {
    if (error instanceof InputError) return null;
    throw error;
  });
  if (review?.stars) {
    const cost = review.par_cost ? review.whole_map.cost : undefined;
    await keepIfBest(services, key, { ...win, stars: review.stars, cost });
  }
  services.saved.unratedWins.remove(fingerprint(win.record));
  return review;
}

/** Rates imported wins, and those of a page that was closed before their stars were known. */
export async function rateEarlierWins(services: Services): Promise<void> {
  for (const [, { key, win }] of services.saved.unratedWins.all())
    await rateWin(services, key, win);
}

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
