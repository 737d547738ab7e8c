// Depth is told three ways, so that none of them needs colour: lightness, stipple and a number.
import { contour } from "../../board/contour";
import { disc, fill, label, sprite, stroke } from "../../board/draw";
import { type Area, eachCell, grown, noise, type Rows, tileAt } from "../../board/geometry";
import type { Pen } from "../../board/painter";

/** For the weights from 2 to 9. */
const COLOURS = [
  "#2b93b8",
  "#3fadc4",
  "#5cc2c8",
  "#7dd2c6",
  "#9edcc2",
  "#bde3bd",
  "#d6e6b7",
  "#ebe6b4",
];

export const weightOf = (tile: string): number => Number(tile) || 1;
export const hasShallows = ({ rows }: { rows: Rows }): boolean =>
  rows.some((row) => /\d/.test(row));
export const shallowsColour = (weight: number): string => COLOURS[weight - 2] ?? "";

export function paintShallows(pen: Pen, rows: Rows, area: Area): void {
  const weightAt = (row: number, col: number) => weightOf(tileAt(rows, row, col));
  const present = new Set<number>();
  eachCell(rows, grown(area, 2), (tile) => present.add(weightOf(tile)));
  for (const weight of [...present].filter((each) => each > 1).sort()) {
    const bank = contour(area, (row, col) => weightAt(row, col) >= weight, {
      inset: 0.015,
      radius: 0.3,
    });
    fill(pen, bank, shallowsColour(weight));
    stroke(pen, bank, "#ffffff55", 0.03);
  }
  eachCell(rows, grown(area, 1), (tile, row, col) => {
    const weight = weightOf(tile);
    if (weight > 1)
      sprite(pen, col + 0.5, row + 0.5, 1, () => sounding(pen, weight, noise(row, col)));
  });
}

/** The number, in a ring of as many grains of sand. */
export function sounding(pen: Pen, weight: number, turn = 0): void {
  const ink = weight < 3 ? "#ffffff" : "#123f52";
  for (let grain = 0; grain < weight; grain++) {
    const angle = 2 * Math.PI * (turn + grain / weight);
    const out = 33 + 7 * noise(grain, weight, Math.floor(99 * turn));
    disc(pen, out * Math.cos(angle), out * Math.sin(angle), 2.6, `${ink}66`);
  }
  label(pen, `${weight}`, 0, 2, 36 + 1.6 * weight, ink);
}
