// Numbers in cells. They are drawn only where they can be read.
import type { Cell } from "../runtime/protocol";
import { label, sprite } from "./draw";
import type { Pen } from "./painter";

const LEAST_PIXELS = 9;
const DIGIT_WIDTH = 0.56;

/**
 * The font size, in hundredths of a cell, at which `characters` fit in `width` hundredths, or 0 if
 * that would be too small to read. `scale` is in CSS pixels to a cell.
 */
export function fittingSize(
  characters: number,
  width: number,
  largest: number,
  scale: number,
): number {
  const size = Math.min(largest, width / (DIGIT_WIDTH * Math.max(characters, 1)));
  return (size * scale) / 100 >= LEAST_PIXELS ? size : 0;
}

export function longest(values: Iterable<unknown>): number {
  let most = 0;
  for (const value of values) most = Math.max(most, `${value}`.length);
  return most;
}

export function paintNumber(
  pen: Pen,
  [row, col]: Cell,
  text: unknown,
  size: number,
  ink: string,
): void {
  if (size) sprite(pen, col + 0.5, row + 0.5, 1, () => label(pen, `${text}`, 0, 2, size, ink));
}
