// A chart in a wooden frame: deep water, pale where it has been searched, and sandy islands.
import { contour } from "../../board/contour";
import { box, disc, fill, label, oval, sprite, stroke } from "../../board/draw";
import {
  type Area,
  eachCell,
  grown,
  noise,
  type Rows,
  tileAt,
  widthOf,
} from "../../board/geometry";
import type { Pen } from "../../board/painter";
import type { ShipView } from "../../runtime/protocol";
import { buoy, palm, peak } from "./sprites";

export const DECK = "#2b1d18";
export const DEEP = "#12709f";
export const SEARCHED = "#4fb9c9";
export const GRASS = "#6fbf4f";
export const SAND = "#f6dd9c";

/** Once the treasure is found among shallows, depth is all that matters. */
export const searchedShown = (view: ShipView): Rows =>
  view.treasure && hasShallows(view) ? view.rows : view.searched;

export function ground(pen: Pen, view: ShipView, area: Area): void {
  const { rows } = view;
  const near = grown(area, 1);
  const chart = box(0, 0, widthOf(rows), rows.length, 0.12);
  const isLand = (row: number, col: number) => tileAt(rows, row, col) === "+";
  const marks = searchedShown(view);
  const isSearched = (row: number, col: number) => tileAt(marks, row, col) === " ";

  stroke(pen, chart, "#7d4a26", 0.56);
  stroke(pen, chart, "#e8c987", 0.2);
  fill(pen, chart, DEEP);
  pen.save();
  pen.clip(chart);
  const searched = contour(area, isSearched, { inset: 0, radius: 0.2 });
  fill(pen, searched, SEARCHED);
  stroke(pen, searched, "#b5f0ee", 0.04);
  paintShallows(pen, rows, area);
  gridLines(pen, near);
  eachCell(rows, near, (tile, row, col) => {
    if (tile === "+") return;
    sprite(pen, col + 0.5, row + 0.5, 1, () => {
      if (tile !== ".") pen.translate(34, 34); // Clear of the number.
      if (isSearched(row, col)) stroke(pen, "M-6-6L6 6M6-6L-6 6", "#2389a8", 4);
      else if (tile === "." && noise(row, col) < 0.16)
        stroke(pen, "M-24 4Q-12 6-6-5Q2 7 12-3Q16 5 25 4", "#4a9cc4", 4.5);
    });
  });

  const shore = contour(area, isLand, { inset: 0.07, wobble: 0.11 });
  stroke(pen, shore, "#7fe3dc30", 0.8);
  stroke(pen, shore, "#9df0e355", 0.4);
  stroke(pen, shore, "#ffffffdd", 0.12);
  fill(pen, shore, SAND);
  const green = contour(area, isLand, { inset: 0.23, wobble: 0.12 });
  stroke(pen, green, "#4f9f42", 0.05);
  fill(pen, green, GRASS);
  eachCell(rows, near, (tile, row, col) => {
    if (tile !== "+") return;
    const isInland = [-1, 1].every((by) => isLand(row + by, col) && isLand(row, col + by));
    const kind = noise(row, col, 20);
    if (isInland && kind < 0.4) sprite(pen, col + 0.5, row + 0.5, 1.25, () => peak(pen));
    else if (kind > 0.66) sprite(pen, col + 0.5, row + 0.38, 1, () => palm(pen));
    else if (kind > 0.4)
      oval(pen, col + 0.3 + 0.5 * (kind - 0.1), row + 0.52, 0.12, 0.08, "#55a845");
  });
  pen.restore();
  const [row, col] = view.origin;
  if (row >= 0) sprite(pen, col + 0.5, row + 0.5, 1, () => buoy(pen));
}

function gridLines(pen: Pen, { top, left, bottom, right }: Area): void {
  const lines = new Path2D();
  for (let row = top; row < bottom; row++) lines.rect(left, row - 0.012, right - left, 0.024);
  for (let col = left; col < right; col++) lines.rect(col - 0.012, top, 0.024, bottom - top);
  fill(pen, lines, "#ffffff1f");
}

// Depth is told three ways, so that none of them needs colour: lightness, stipple and a number.

/** For the weights from 2 to 9. */
const SHALLOWS = [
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
export const shallowsColour = (weight: number): string => SHALLOWS[weight - 2] ?? "";

function paintShallows(pen: Pen, rows: Rows, area: Area): void {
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
      sprite(pen, col + 0.5, row + 0.5, 1, () => depthNumber(pen, weight, noise(row, col)));
  });
}

/** The number, in a ring of as many grains of sand. */
export function depthNumber(pen: Pen, weight: number, turn = 0): void {
  const ink = weight < 3 ? "#ffffff" : "#123f52";
  for (let grain = 0; grain < weight; grain++) {
    const angle = 2 * Math.PI * (turn + grain / weight);
    const out = 33 + 7 * noise(grain, weight, Math.floor(99 * turn));
    disc(pen, out * Math.cos(angle), out * Math.sin(angle), 2.6, `${ink}66`);
  }
  label(pen, `${weight}`, 0, 2, 36 + 1.6 * weight, ink);
}
