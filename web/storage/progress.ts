import { Shelf } from "./store";

/** The best win on a level. Its record is the proof of the rest. */
export interface Best {
  stars: number;
  steps: number;
  assisted: boolean;
  retry: boolean;
  record: string;
}

export const bests = new Shelf<Best>(
  "best",
  ({ stars, steps, record }) =>
    [1, 2, 3].includes(stars ?? 0) && Number.isInteger(steps) && typeof record === "string",
);

/** Stars won with help are shown, but not counted. */
export const earned = (best: Best | null): number => (best && !best.assisted ? best.stars : 0);

const merits = ({ assisted, stars, retry, steps }: Best) => [+!assisted, stars, +!retry, -steps];

export function keepIfBest(key: string, win: Best): void {
  const old = bests.get(key);
  const gains = old ? merits(win).map((merit, index) => merit - (merits(old)[index] ?? 0)) : [1];
  if ((gains.find((gain) => gain !== 0) ?? 0) > 0) bests.set(key, win);
}
