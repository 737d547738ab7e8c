import type { Cell } from "../runtime/protocol";
import { box, stroke } from "./draw";
import type { Pen } from "./painter";

export function paintCursor(pen: Pen, [row, col]: Cell, colour = "#fff", weight = 1): void {
  const frame = box(col, row, 1, 1, 0.15);
  stroke(pen, frame, "#14122b", 0.18 * weight);
  stroke(pen, frame, colour, 0.1 * weight);
}

/** The cells on a straight line after `from`, up to `to`: a quick drag skips some. */
export function cellsBetween(from: Cell, to: Cell): Cell[] {
  const [down, across] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.max(Math.abs(down), Math.abs(across));
  return Array.from({ length }, (_, index) => [
    Math.round(from[0] + (down * (index + 1)) / length),
    Math.round(from[1] + (across * (index + 1)) / length),
  ]);
}
