// A chart in a wooden frame: deep water, pale where it has been searched, and sandy islands.
import { contour } from "../../board/contour";
import { box, fill, oval, sprite, stroke } from "../../board/draw";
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
import { hasShallows, paintShallows } from "./shallows";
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
  graticule(pen, near);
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

function graticule(pen: Pen, { top, left, bottom, right }: Area): void {
  const lines = new Path2D();
  for (let row = top; row < bottom; row++) lines.rect(left, row - 0.012, right - left, 0.024);
  for (let col = left; col < right; col++) lines.rect(col - 0.012, top, 0.024, bottom - top);
  fill(pen, lines, "#ffffff1f");
}
