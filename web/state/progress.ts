import type { Best } from "../storage/saved-work";

/** Stars won with help are shown, but not counted. */
export const earnedStars = (best: Best | null): number => (best && !best.assisted ? best.stars : 0);
