// Finds the cell in a program's value: a pair, part of a tuple, a field of a node, a path's end.
import type { Cell, GraphDrawing } from "../../runtime/protocol";
import type { Moment } from "./moment";

export interface BoardShape {
  height: number;
  width: number;
  start: Cell;
  /** A graph's nodes count as one row of cells. A program knows them by their names. */
  graph?: GraphDrawing;
}

export interface MapShape extends BoardShape {
  /** The program writes its cells as (x, y). */
  isTransposed: boolean;
}

/** An index, -1 for the last item, or an attribute's name. */
type Key = number | string;
export type CellReader = (moment: Moment, value: number) => Cell | null;
export type Sample = readonly [Moment, number];

const DEEPEST = 3;
const LONGEST_ENTRY = 8;
const AXES = [
  ["row", "col"],
  ["row", "column"],
  ["r", "c"],
  ["y", "x"],
  ["i", "j"],
] as const;
const NAMES_ANOTHER_CELL = /parent|prev|came|from|pred|next|goal|target/i;

/** Pairs of names such as `row, col`, `nr, nc` and `grid_y, grid_x`. */
export function axisPairs(names: string[]): [string, string][] {
  return AXES.flatMap(([down, across]) =>
    names.flatMap((name): [string, string][] => {
      const partners = [
        name.endsWith(down) && name.slice(0, -down.length) + across,
        name.startsWith(down) && across + name.slice(down.length),
      ];
      const partner = partners.find((each) => each && names.includes(each));
      return partner && !/^d_?\w$|^(d|delta|n|num|max)_?(row|col)s?$|s$/.test(name)
        ? [[name, partner]]
        : [];
    }),
  );
}

function child(moment: Moment, value: number | undefined, key: Key): number | undefined {
  if (value === undefined) return undefined;
  const kind = moment.recording.kind(value);
  if (typeof key === "number") return kind === "sequence" ? moment.items(value).at(key) : undefined;
  return kind === "object" || kind === "frame" || kind === "mapping"
    ? moment.named(value).get(key)
    : undefined;
}

/** Without `first` and `second`, which hold a row and a column, it reads a node's name. */
export function readerFor(shape: MapShape, path: Key[], first?: Key, second?: Key): CellReader {
  return (moment, value) => {
    const holder = path.reduce<number | undefined>((at, key) => child(moment, at, key), value);
    if (first === undefined || second === undefined) {
      const isText = holder !== undefined && moment.recording.kind(holder) === "text";
      const node = shape.graph?.nodes.findIndex(
        ({ name }) => isText && name === moment.recording.text(holder),
      );
      return node === undefined || node < 0 ? null : [0, node];
    }
    if (shape.graph) return null;
    const pair = [first, second].map((key) => moment.number(child(moment, holder, key)));
    const [row = -1, col = -1] = shape.isTransposed ? pair.reverse() : pair;
    const isOnMap = row >= 0 && row < shape.height && col >= 0 && col < shape.width;
    return isOnMap && Number.isInteger(row) && Number.isInteger(col) ? [row, col] : null;
  };
}

/** Every way that a cell might lie in this value, the likeliest first. */
function* ways(
  moment: Moment,
  value: number,
  isPath: boolean,
  path: Key[] = [],
): Generator<[Key[], Key?, Key?]> {
  const kind = moment.recording.kind(value);
  const inside = function* (keys: Key[]) {
    if (path.length === DEEPEST) return;
    for (const key of keys)
      yield* ways(moment, child(moment, value, key) as number, false, [...path, key]);
  };
  if (kind === "text") {
    yield [path];
  } else if (kind === "sequence") {
    const items = moment.items(value);
    const isNumber = items.map((item) => Number.isInteger(moment.number(item)));
    const isList = isPath || (path.length > 0 && moment.recording.text(value) === "list");
    if (isList && items.length && !isNumber[0]) return yield* inside([-1]);
    if (items.length > LONGEST_ENTRY) return;
    // A cell of its own is likelier than the end of a path that is carried beside it.
    const isCarried = (at: number) => Number(moment.recording.text(items[at] as number) === "list");
    yield* inside(
      [...items.keys()].sort((a, b) => isCarried(a) - isCarried(b)).filter((at) => !isCarried(at)),
    );
    for (let at = 0; at + 1 < items.length; at++)
      if (isNumber[at] && isNumber[at + 1]) yield [path, at, at + 1];
    yield* inside([...items.keys()].filter(isCarried));
  } else if (
    kind === "object" ||
    (kind === "mapping" && moment.items(value).length <= LONGEST_ENTRY)
  ) {
    const names = [...moment.named(value).keys()].filter(
      (name) => /^\w+$/.test(name) && name !== "tuple",
    );
    for (const [down, across] of axisPairs(names)) yield [path, down, across];
    yield* inside(names.filter((name) => !NAMES_ANOTHER_CELL.test(name)));
  }
}

/** The way to read a cell from every one of the samples, which are in the order that they arose. */
export function findReader(shape: MapShape, samples: Sample[]): CellReader | null {
  const [first] = samples;
  if (!first) return null;
  const lengths = new Set(samples.map(([moment, value]) => moment.items(value).length));
  const isPath = lengths.size > 1 || first[0].recording.text(first[1]) === "list";
  const fitting = [...ways(...first, isPath)]
    .map((way) => readerFor(shape, ...way))
    .filter((read) => samples.every((sample) => read(...sample)));
  // In (0, 2, 3) either pair could be the cell. But a search begins at the start.
  return fitting.find((read) => `${read(...first)}` === `${shape.start}`) ?? fitting[0] ?? null;
}
