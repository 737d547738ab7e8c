// The board is measured in cells: x is the column, y the row, and a cell's centre is at +0.5.
import type { Cell } from "../runtime/protocol";

export type Rows = readonly string[];

export interface Point {
  x: number;
  y: number;
}

/** Cells from `top` and `left` up to, but without, `bottom` and `right`. */
export interface Area {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

export const centreOf = ([row, col]: Cell): Point => ({ x: col + 0.5, y: row + 0.5 });
export const sameCell = (a: Cell | null, b: Cell | null): boolean =>
  a?.[0] === b?.[0] && a?.[1] === b?.[1];
export const tileAt = (rows: Rows, row: number, col: number): string => rows[row]?.[col] ?? "";
export const widthOf = (rows: Rows): number => rows[0]?.length ?? 0;
export const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(high, value));
export const mix = (from: number, to: number, part: number): number => from + (to - from) * part;
export const easeOut = (part: number): number => 1 - (1 - clamp(part, 0, 1)) ** 3;

/** The cell that is `offset` away, but never off the map. */
export const nudged = ([row, col]: Cell, [down, across]: Cell, rows: Rows): Cell => [
  clamp(row + down, 0, rows.length - 1),
  clamp(col + across, 0, widthOf(rows) - 1),
];

export const grown = (area: Area, by: number): Area => ({
  top: area.top - by,
  left: area.left - by,
  bottom: area.bottom + by,
  right: area.right + by,
});

export const within = (area: Area, row: number, col: number): boolean =>
  row >= area.top && row < area.bottom && col >= area.left && col < area.right;

/** Visits the cells of the map that lie in `area`. */
export function eachCell(
  rows: Rows,
  area: Area,
  visit: (tile: string, row: number, col: number) => void,
): void {
  const right = Math.min(area.right, widthOf(rows));
  for (let row = Math.max(area.top, 0); row < Math.min(area.bottom, rows.length); row++) {
    for (let col = Math.max(area.left, 0); col < right; col++) {
      visit(tileAt(rows, row, col), row, col);
    }
  }
}

/** A number from 0 to 1 that looks random, but is always the same for the same place. */
export function noise(row: number, col: number, salt = 0): number {
  let hash = Math.imul(row + 7, 374761393) + Math.imul(col + 3, 668265263) + salt * 1442695041;
  hash = Math.imul(hash ^ (hash >>> 13), 1274126177);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

export const cellText = ([row, col]: Cell): string => `(${row}, ${col})`;
