// Numbers in cells. They are drawn only where they can be read.
import type { Cell } from "../runtime/protocol";
import { box, fill, label, sprite } from "./draw";
import { widthOf } from "./geometry";
import type { Pen, Scene } from "./painter";

const MIN_PIXELS = 9;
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
  return (size * scale) / 100 >= MIN_PIXELS ? size : 0;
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
  outline = "",
): void {
  if (size)
    sprite(pen, col + 0.5, row + 0.5, 1, () => label(pen, `${text}`, 0, 2, size, ink, outline));
}

/** Row and column numbers in the map's margin, for reading a cell such as (2, 5). */
export function paintCoordinates(pen: Pen, { view, area, scale }: Scene): void {
  const size = Math.min(40, 1400 / scale);
  if (!fittingSize(2, 60, size, scale)) return;
  function paint(number: number, x: number, y: number): void {
    sprite(pen, x, y, 1, () => {
      const width = size * (number < 10 ? 1 : 1.25);
      fill(pen, box(-width / 2, -size / 2, width, size, size / 3), "#100d24cc");
      label(pen, `${number}`, 0, 1, size * 0.9, "#fff");
    });
  }
  const [rows, columns] = [view.rows.length, widthOf(view.rows)];
  for (let row = Math.max(area.top, 0); row < Math.min(area.bottom, rows); row++)
    paint(row, -0.22, row + 0.5);
  for (let col = Math.max(area.left, 0); col < Math.min(area.right, columns); col++)
    paint(col, col + 0.5, -0.22);
}
