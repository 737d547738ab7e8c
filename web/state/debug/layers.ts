// What a variable looks like on the board, going by what it holds throughout the run.
import type { Cell } from "../../runtime/protocol";
import { type CellReader, findReader, type MapShape, type Sample } from "./cell-readers";
import { inLeavingOrder } from "./leaving-order";
import type { Moment } from "./moment";

export type LayerKind = "cell" | "shade" | "order" | "labels" | "arrows" | "line";

export interface Mark {
  cell: Cell;
  label?: string;
  /** For an arrow. */
  target?: Cell | null;
}

export interface Layer {
  kind: LayerKind;
  /** Its labels are words or tiles, which would mostly repeat the map. */
  isText?: boolean;
  marks(moment: Moment, value: number): Mark[];
}

const ITEMS_A_SAMPLE = 24;
const PLACEHOLDER = /^(None|False|-?inf|-1|)$/;

const firstAndLastFew = <T>(items: T[]): T[] =>
  items.length > 2 * ITEMS_A_SAMPLE
    ? [...items.slice(0, ITEMS_A_SAMPLE), ...items.slice(-ITEMS_A_SAMPLE)]
    : items;

/** Samples of what the samples hold: their items, unless `pick` chooses something else. */
const inside = (samples: Sample[], pick = (moment: Moment, value: number) => moment.items(value)) =>
  samples.flatMap(([moment, value]) =>
    firstAndLastFew(pick(moment, value)).map((item): Sample => [moment, item]),
  );

const isPlaceholder = (moment: Moment, value: number): boolean =>
  PLACEHOLDER.test(moment.recording.text(value)) ||
  (moment.recording.text(value) === "tuple" && !moment.items(value).length);

function marksOf(read: CellReader, moment: Moment, items: number[]): Mark[] {
  return items.flatMap((item) => {
    const cell = read(moment, item);
    return cell ? [{ cell }] : [];
  });
}

/** `samples` are one variable's values, earliest first. Null if it holds no cells. */
export function layerOf(shape: MapShape, samples: Sample[]): Layer | null {
  const given = samples.filter((sample) => !isPlaceholder(...sample));
  const [moment, value] = given.at(-1) ?? [];
  if (!moment || value === undefined) return null;
  const kind = moment.recording.kind(value);
  const alike = given.filter(([, each]) => moment.recording.kind(each) === kind);
  if (kind === "mapping") return mappingLayer(shape, alike);
  if (kind === "sequence" && moment.recording.text(value) !== "tuple") {
    const layer = (shape.graph ? null : gridLayer(shape, alike)) ?? collectionLayer(shape, alike);
    if (layer || alike.some((sample) => sample[0].items(sample[1]).length !== 2)) return layer;
  }
  if (kind === "set") return collectionLayer(shape, alike);
  const isLong = alike.some(([at, each]) => kind === "sequence" && at.items(each).length > 5);
  const read = !isLong && cellReader(shape, alike);
  if (read) return { kind: "cell", marks: (at, each) => marksOf(read, at, [each]) };
  return kind === "sequence" ? collectionLayer(shape, alike) : null;
}

/** A neighbour is often off the map before it is tested, so a few such samples do no harm. */
function cellReader(shape: MapShape, samples: Sample[]): CellReader | null {
  const halves = [
    samples,
    samples.slice(samples.length / 2),
    samples.slice(-2),
    samples.slice(0, 2),
  ];
  return halves.map((each) => findReader(shape, each)).find(Boolean) ?? null;
}

function collectionLayer(shape: MapShape, samples: Sample[]): Layer | null {
  const read = findReader(
    shape,
    inside(samples).filter((each) => !isPlaceholder(...each)),
  );
  const [last, value] = samples.at(-1) as Sample;
  if (!read) return null;
  const all = (moment: Moment, each: number) => marksOf(read, moment, moment.items(each));
  if (last.recording.kind(value) === "set") return { kind: "shade", marks: all };
  const discipline = last.recording.discipline(value);
  const isLine = samples.every((sample) => isWalk(shape, all(...sample)));
  const isEverLong = samples.some(([moment, each]) => moment.items(each).length > 2);
  if (isLine && discipline !== "heap" && (discipline !== "queue" || !isEverLong)) {
    if (isEverLong || !discipline) return { kind: "line", marks: all };
  }
  // A list that only grows is a record of cells, and one that gives them up is a frontier.
  const opening = samples.find(([moment, each]) => moment.items(each).length);
  const beginsAtStart = opening && `${all(...opening)[0]?.cell}` === `${shape.start}`;
  const isFrontier =
    discipline ||
    last.recording.text(value) === "deque" ||
    (beginsAtStart && isQueueMadeByCopying(samples));
  if (!isFrontier) return { kind: "shade", marks: all };
  return queueLayer((moment, each) =>
    marksOf(read, moment, inLeavingOrder(moment, each, discipline)),
  );
}

export const queueLayer = (waiting: Layer["marks"]): Layer => ({
  kind: "order",
  marks: (moment, value) =>
    waiting(moment, value).map((mark, place) => ({ ...mark, label: `${place + 1}` })),
});

/** Whether the list is replaced by ones that lack its front, as with slices or a list for each layer. */
function isQueueMadeByCopying(samples: Sample[]): boolean {
  const losses = samples.slice(1).flatMap(([moment, value], at) => {
    const [earlier, old] = samples[at] as Sample;
    const now = new Set(moment.items(value));
    const stays = earlier.items(old).map((item) => now.has(item));
    return old !== value && stays.includes(false) ? [stays] : [];
  });
  const fromFront = losses.filter(
    (stays) => !stays.slice(0, stays.lastIndexOf(false)).includes(true),
  );
  return fromFront.length > 0.75 * losses.length;
}

/** Each is next to the one before, but for a teleport now and then. */
function isWalk({ graph }: MapShape, marks: Mark[]): boolean {
  const follows = ({ cell }: Mark, before: number) =>
    graph?.ways.some(([from, to]) => from === marks[before]?.cell[1] && to === cell[1]);
  if (graph) return marks.slice(1).every(follows);
  const leaps = marks.filter(({ cell: [row, col] }, at) => {
    const [lastRow, lastCol] = marks[at - 1]?.cell ?? [row, col];
    return Math.abs(row - lastRow) > 1 || Math.abs(col - lastCol) > 1;
  });
  return leaps.length <= marks.length / 5;
}

type Entries = (moment: Moment, value: number) => [Cell, number][];

function mappingLayer(shape: MapShape, samples: Sample[]): Layer | null {
  const read = findReader(shape, inside(samples));
  if (!read) return null;
  return tableLayer(shape, samples, false, (moment, value) =>
    [...moment.contents(value).entries()].flatMap(([key, item]): [Cell, number][] => {
      const cell = read(moment, key);
      return cell ? [[cell, item]] : [];
    }),
  );
}

/** A list of lists that is the size of the map. */
function gridLayer(shape: MapShape, samples: Sample[]): Layer | null {
  const fits =
    (across: number, down: number) =>
    ([moment, value]: Sample) =>
      moment.items(value).length === across &&
      moment
        .items(value)
        .every(
          (line) =>
            moment.recording.kind(line) === "sequence" && moment.items(line).length === down,
        );
  // A program that writes (x, y) usually still writes grid[y][x].
  const isByRows = fits(shape.height, shape.width)(samples.at(-1) as Sample);
  const whole = samples.filter(
    isByRows ? fits(shape.height, shape.width) : fits(shape.width, shape.height),
  );
  if (!whole.length) return null;
  return tableLayer(shape, whole, true, (moment, value) =>
    moment
      .items(value)
      .flatMap((line, a) =>
        moment.items(line).map((item, b): [Cell, number] => [isByRows ? [a, b] : [b, a], item]),
      ),
  );
}

/** Something for each cell. A grid has an entry everywhere, so the one that it began with is left out. */
function tableLayer(
  shape: MapShape,
  samples: Sample[],
  isGrid: boolean,
  entries: Entries,
): Layer | null {
  const [opening, first] = samples[0] as Sample;
  const { recording } = opening;
  const initial = new Map(
    isGrid ? entries(opening, first).map(([cell, item]) => [`${cell}`, item]) : [],
  );
  const filler = commonest([...initial.values()]);
  const isMapCopy =
    filler !== undefined && recording.kind(filler) === "text" && new Set(initial.values()).size > 2;
  const filled: Entries = (moment, value) =>
    entries(moment, value).filter(([cell, item]) =>
      isMapCopy
        ? item !== initial.get(`${cell}`)
        : isGrid
          ? recording.text(item) === "True" || (item !== filler && !isPlaceholder(moment, item))
          : recording.text(item) !== "False",
    );
  const items = inside(samples, (moment, value) =>
    filled(moment, value).map(([, item]) => item),
  ).filter((each) => !isPlaceholder(...each));
  const texts = new Set(items.map(([, item]) => recording.text(item)));
  const layer = (
    kind: LayerKind,
    more: (moment: Moment, item: number) => Partial<Mark>,
  ): Layer => ({
    kind,
    isText: kind === "labels" && items.every(([, item]) => recording.kind(item) === "text"),
    marks: (moment, value) =>
      filled(moment, value).map(([cell, item]) => ({ cell, ...more(moment, item) })),
  });
  const isShort = (item: number) =>
    recording.kind(item) === "number" ||
    (recording.kind(item) === "text" && recording.text(item).length < 9);
  if (isGrid && !items.length) return null;
  const read = !texts.has("list") && findReader(shape, items);
  const areLabels = !read && items.length && items.every(([, item]) => isShort(item));
  if (areLabels && !(isGrid && texts.size === 1))
    return layer("labels", (moment, item) => ({
      label: isPlaceholder(moment, item) ? "" : shortText(moment, item),
    }));
  return read
    ? layer("arrows", (moment, item) => ({ target: read(moment, item) }))
    : layer("shade", () => ({}));
}

function shortText(moment: Moment, value: number): string {
  const number = moment.number(value);
  return Number.isNaN(number)
    ? moment.recording.text(value).slice(0, 3)
    : `${Math.round(number * 10) / 10}`;
}

function commonest(items: number[]): number | undefined {
  const counts = new Map<number, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}
