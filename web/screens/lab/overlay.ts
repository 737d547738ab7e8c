// A search's open and closed cells, its parents and its numbers, drawn over the level.
import { paintPath } from "../../board/cues";
import { paintCursor } from "../../board/cursor";
import { box, fill, label, line, sprite, stroke } from "../../board/draw";
import { centreOf, eachCell, widthOf } from "../../board/geometry";
import type { Overlay, Pen } from "../../board/painter";
import type { Cell, Trace } from "../../runtime/protocol";

// CSS pixels to a cell.
const ROOM_FOR_ARROWS = 14;
const ROOM_FOR_NUMBERS = 38;
const [OPEN, CLOSED, ROUTE] = ["#b8f7c9", "#2a2150", "#ffd84d"];

interface CellState {
  parent: number;
  /** One for each of the trace's terms. */
  values: number[];
  isClosed: boolean;
}

/** What the trace says of each cell once `step` cells have been closed. */
function cellStatesAt({ openings, closed }: Trace, step: number): Map<number, CellState> {
  const cells = new Map<number, CellState>();
  for (const [at, cell, parent, values] of openings) {
    if (at > step) break;
    cells.set(cell, { parent, values, isClosed: false });
  }
  for (const cell of closed.slice(0, step)) (cells.get(cell) as CellState).isClosed = true;
  return cells;
}

export function traceOverlay(trace: Trace, step: number): Overlay {
  const cells = cellStatesAt(trace, step);
  const latest = trace.closed[Math.min(step, trace.closed.length) - 1];
  const ends = [trace.openings[0]?.[1], trace.route && trace.closed.at(-1)];
  return (pen, { view, area, scale }) => {
    const width = widthOf(view.rows);
    const cellOf = (number: number): Cell => [Math.floor(number / width), number % width];
    const [open, closed, arrows] = [new Path2D(), new Path2D(), new Path2D()];
    const shown: [Cell, CellState][] = [];
    eachCell(view.rows, area, (_, row, col) => {
      const state = cells.get(row * width + col);
      // The two ends keep their pictures.
      if (!state || ends.includes(row * width + col)) return;
      shown.push([[row, col], state]);
      // Open cells are round and closed ones square, so that colour is not the only sign.
      if (state.isClosed) closed.rect(col + 0.03, row + 0.03, 0.94, 0.94);
      else open.addPath(box(col + 0.06, row + 0.06, 0.88, 0.88, 0.3));
      if (scale >= ROOM_FOR_ARROWS) addArrow(arrows, [row, col], cellOf(state.parent), scale);
    });
    fill(pen, closed, `${CLOSED}${scale < ROOM_FOR_NUMBERS ? "88" : "b8"}`);
    fill(pen, open, `${OPEN}dd`);

    const pathSoFar: Cell[] = [];
    for (let at = latest ?? -1; at >= 0; at = cells.get(at)?.parent ?? -1)
      pathSoFar.push(cellOf(at));
    const isOver = step >= trace.closed.length;
    const route = isOver ? (trace.route ?? []) : pathSoFar;
    if (scale < ROOM_FOR_NUMBERS) paintPath(pen, route, ROUTE);
    else for (const cell of route) paintCursor(pen, cell, ROUTE, 0.55);
    stroke(pen, arrows, "#14122b", 0.09);
    fill(pen, arrows, "#fff");
    stroke(pen, arrows, "#fff", 0.035);
    if (pathSoFar[0] && !isOver) paintCursor(pen, pathSoFar[0]);
    if (scale < ROOM_FOR_NUMBERS) return;
    for (const [cell, state] of shown) numbers(pen, cell, state);
  };
}

/** Points at the parent: from the middle, or from the rim when numbers need the middle. */
function addArrow(arrows: Path2D, cell: Cell, parent: Cell, scale: number): void {
  const [from, to] = [centreOf(cell), centreOf(parent)];
  const far = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const [across, down] = [(to.x - from.x) / far, (to.y - from.y) / far];
  const out = scale < ROOM_FOR_NUMBERS ? 0.16 : 0.57;
  const size = (scale < ROOM_FOR_NUMBERS ? 0.26 : 0.13) / Math.hypot(across, down);
  const tip = { x: from.x + out * across, y: from.y + out * down };
  const wing = (side: number) => ({
    x: tip.x - size * (across + 0.55 * side * down),
    y: tip.y - size * (down - 0.55 * side * across),
  });
  arrows.addPath(line([tip, wing(1), wing(-1), tip]));
}

function numbers(pen: Pen, cell: Cell, { values, isClosed }: CellState): void {
  const { x, y } = centreOf(cell);
  const ink = isClosed ? "#fff" : "#0c2b18";
  sprite(pen, x, y, 1, () => {
    // The last term is what the search goes by. Any others are small, above it.
    const others = values.slice(0, -1);
    label(pen, `${values.at(-1)}`, 0, others.length ? 13 : 0, 34, ink);
    for (const [index, value] of others.entries())
      label(pen, `${value}`, index ? 21 : -21, -21, 22, ink);
  });
}
