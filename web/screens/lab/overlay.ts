// A search's open and closed cells, its parents and its numbers, drawn over the level.
import { paintArrows, paintCursor, paintPath } from "../../board/cues";
import { addArrow, box, fill, label, sprite, stroke } from "../../board/draw";
import { eachCell, widthOf } from "../../board/geometry";
import { fittingSize, longest, paintNumber } from "../../board/numbers";
import type { Overlay, Pen, Scene } from "../../board/painter";
import { presentationOf } from "../../painters";
import type { Cell, Experiment, TraceSummary, Visits } from "../../runtime/protocol";

const ROOM_FOR_ARROWS = 14; // CSS pixels to a cell.
const OPEN = "#b8f7c9";
const CLOSED = "#2a1458";
const CLOSED_AT_A_COST = "#7a4a1e";
const ROUTE = "#ffd84d";

type Trace = Pick<TraceSummary, "closed"> & Visits;
type SearchedMap = Pick<Experiment, "view" | "landmarks" | "are_states_cells">;

interface Visit {
  parent: number;
  /** One for each of the trace's terms. */
  values: number[];
  isClosed: boolean;
}

/** What the trace says of each state once `step` of them have been closed. */
function visitsAt({ openings, closed }: Trace, step: number): Map<number, Visit> {
  const visits = new Map<number, Visit>();
  for (const [at, state, parent, values] of openings) {
    if (at > step) break;
    visits.set(state, { parent, values, isClosed: false });
  }
  for (const state of closed.slice(0, step)) (visits.get(state) as Visit).isClosed = true;
  return visits;
}

export function traceOverlay(map: SearchedMap, trace: Trace, step: number): Overlay {
  const width = widthOf(map.view.rows);
  const cellOf = (state: number): Cell => {
    const number = trace.cells[state] ?? 0;
    return [Math.floor(number / width), number % width];
  };
  const visits = visitsAt(trace, step);
  const pathSoFar: Cell[] = [];
  const latest = trace.closed[Math.min(step, trace.closed.length) - 1];
  for (let at = latest ?? -1; at >= 0; at = visits.get(at)?.parent ?? -1)
    pathSoFar.push(cellOf(at));
  const isOver = step >= trace.closed.length;
  const route = isOver ? (trace.route ?? []) : pathSoFar;
  const landmarks = new Set(map.landmarks.map(([row, col]) => row * width + col));
  const moment = { trace, visits, landmarks, cellOf, route };
  const paint = map.are_states_cells ? visitedCells(moment) : countedCells(moment);
  return (pen, scene) => {
    paint(pen, scene);
    if (pathSoFar[0] && !isOver) paintCursor(pen, pathSoFar[0]);
  };
}

interface Moment {
  trace: Trace;
  visits: Map<number, Visit>;
  landmarks: Set<number>;
  cellOf(state: number): Cell;
  route: Cell[];
}

/** Open cells are round and closed ones square, so that colour is not the only sign. */
const shapeOf = ([row, col]: Cell, isClosed: boolean): Path2D =>
  isClosed
    ? box(col + 0.04, row + 0.04, 0.92, 0.92, 0.04)
    : box(col + 0.07, row + 0.07, 0.86, 0.86, 0.38);

function visitedCells({ trace, visits, landmarks, cellOf, route }: Moment): Overlay {
  const byCell = new Map([...visits].map(([state, visit]) => [trace.cells[state], visit]));
  const onRoute = new Set(route.map(String));
  const digits = longest(trace.openings.flatMap((opening) => opening[3]));
  return (pen, scene) => {
    const { view, area, scale } = scene;
    const main = fittingSize(digits, 72, 36, scale);
    const arrows = new Path2D();
    const patches = new Map<string, Path2D>();
    const numbered: [Cell, Visit, string, string][] = [];
    eachCell(view.rows, area, (tile, row, col) => {
      const number = row * widthOf(view.rows) + col;
      const visit = byCell.get(number);
      if (!visit) return;
      const shape = shapeOf([row, col], visit.isClosed);
      const cost = costLabel(scene, tile);
      const isRoute = main > 0 && onRoute.has(`${row},${col}`);
      const colour = isRoute ? ROUTE : !visit.isClosed ? OPEN : cost ? CLOSED_AT_A_COST : CLOSED;
      if (landmarks.has(number)) {
        stroke(pen, shape, colour, 0.09);
      } else {
        // With no number to carry, a cell lets the map show through.
        const paint = main ? colour : colour + (cost ? "55" : "b4");
        patches.set(paint, patches.get(paint) ?? new Path2D());
        patches.get(paint)?.addPath(shape);
        numbered.push([[row, col], visit, cost, visit.isClosed && !isRoute ? "#fff" : "#14122b"]);
      }
      // Without numbers the arrow has the middle of a plain cell, and otherwise the rim.
      const hasMiddle = !main && !landmarks.has(number) && !cost;
      if (scale >= ROOM_FOR_ARROWS && visit.parent >= 0 && (main || hasMiddle))
        addArrow(arrows, [row, col], cellOf(visit.parent), hasMiddle);
    });
    for (const [paint, patch] of patches) fill(pen, patch, paint);
    paintArrows(pen, arrows, "#fff");
    if (!main) return paintPath(pen, route, ROUTE, 0, 2);
    const small = fittingSize(digits, 38, 22, scale);
    for (const [cell, { values }, cost, ink] of numbered)
      numbers(pen, cell, values, [main, small], cost, ink);
  };
}

const costLabel = ({ view }: Scene, tile: string): string =>
  presentationOf(view.game).costLabel?.(tile) ?? "";

/** The last term is what the search goes by. Any others are small, above it. */
function numbers(
  pen: Pen,
  [row, col]: Cell,
  values: number[],
  [main = 0, small = 0]: number[],
  cost: string,
  ink: string,
): void {
  const above = small ? values.slice(0, -1) : [];
  sprite(pen, col + 0.5, row + 0.5, 1, () => {
    label(pen, `${values.at(-1)}`, 0, (above.length ? 11 : 2) - (cost ? 10 : 0), main, ink);
    for (const [index, value] of above.entries())
      label(pen, `${value}`, index ? 21 : -21, cost ? -27 : -22, small, ink);
    if (cost) label(pen, cost, 0, 29, 25, ink);
  });
}

/** Where a cell has many states, it shows how many of them have been closed. */
function countedCells({ trace, visits, landmarks, route }: Moment): Overlay {
  const counts = new Map<number | undefined, number>();
  for (const [state, { isClosed }] of visits)
    counts.set(trace.cells[state], (counts.get(trace.cells[state]) ?? 0) + Number(isClosed));
  const most = Math.max(4, ...counts.values());
  return (pen, { view, area, scale }) => {
    const size = fittingSize(`${most}`.length, 72, 40, scale);
    const numbered: [Cell, number][] = [];
    eachCell(view.rows, area, (_, row, col) => {
      const number = row * widthOf(view.rows) + col;
      const count = counts.get(number);
      const isUnderPiece = row === view.position[0] && col === view.position[1];
      if (count === undefined || landmarks.has(number) || isUnderPiece) return;
      const opacity = Math.round(150 + 95 * (count / most)).toString(16);
      fill(pen, shapeOf([row, col], count > 0), count ? CLOSED + opacity : `${OPEN}bb`);
      if (count) numbered.push([[row, col], count]);
    });
    if (size) for (const cell of route) paintCursor(pen, cell, ROUTE, 0.6);
    else paintPath(pen, route, ROUTE);
    for (const [cell, count] of numbered) paintNumber(pen, cell, count, size, "#fff");
  };
}
