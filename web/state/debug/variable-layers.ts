// Which of a program's variables can be drawn, and which of those are drawn at first.
import { axisPairs, type BoardShape, type MapShape, readerFor, type Sample } from "./cell-readers";
import { type Layer, type LayerKind, layerOf, type Mark, queueLayer } from "./layers";
import { Moment } from "./moment";
import type { Recording } from "./recording";

export interface ShownLayer {
  name: string;
  kind: LayerKind;
  /** It stays the same throughout the run, to choose a colour by. */
  index: number;
  isOnAtFirst: boolean;
  marks: Mark[];
}

const EVEN_SAMPLES = 20;
const DEEPEST_ATTRIBUTE = 3;
/** Of a deep recursion, only this many frames at each end are looked into. */
const FRAMES_AT_EACH_END = 4;
const VISITED_NAME = /visit|seen|done|closed|explored|reached/i;
const PROVIDED_TYPE = /^(Cat|Ship|\w+Problem)$/;

interface Known extends Layer {
  index: number;
  isOnAtFirst: boolean;
}

export class VariableLayers {
  private readonly shape: MapShape;
  private readonly known = new Map<string, Known>();

  constructor(recording: Recording, map: BoardShape) {
    const samples = new Map<string, Sample[]>();
    for (const step of sampleSteps(recording)) {
      const moment = new Moment(recording, step);
      for (const [name, value] of variablesAt(moment, map))
        samples.set(name, [...(samples.get(name) ?? []), [moment, value]]);
    }
    // Cells are (row, col), unless more of the variables make sense as (x, y).
    const usual = readAll({ ...map, isTransposed: false }, samples);
    const transposed = readAll({ ...map, isTransposed: true }, samples);
    const { shape, layers } = transposed.evidence > usual.evidence ? transposed : usual;
    this.shape = shape;
    if (!layers.some(({ layer }) => layer.kind === "order"))
      findIndexedQueue(shape, layers, samples);
    const chosen = chooseFirst(layers);
    for (const { name, layer } of layers)
      this.known.set(name, { ...layer, index: this.known.size, isOnAtFirst: chosen.has(name) });
  }

  /** Whether what has been visited is likely to show without help. */
  get hasShadeAtFirst(): boolean {
    return [...this.known.values()].some(
      ({ kind, isOnAtFirst }) => isOnAtFirst && ["shade", "labels", "arrows"].includes(kind),
    );
  }

  at(moment: Moment): ShownLayer[] {
    const shown = [...variablesAt(moment, this.shape)].flatMap(([name, value]) => {
      const layer = this.known.get(name) ?? this.learn(name, [moment, value]);
      if (!layer) return [];
      const { kind, index, isOnAtFirst } = layer;
      return [{ name, kind, index, isOnAtFirst, marks: layer.marks(moment, value) }];
    });
    return shown.sort((a, b) => a.index - b.index);
  }

  /** For a variable that lives so briefly that no sample caught it. */
  private learn(name: string, sample: Sample): Known | undefined {
    const layer = read(this.shape, name, [sample]);
    if (layer) this.known.set(name, { ...layer, index: this.known.size, isOnAtFirst: false });
    return this.known.get(name);
  }
}

/** Many from the beginning, where a search still holds only its start, and then evenly. */
function sampleSteps(recording: Recording): number[] {
  const last = recording.lastStep;
  const early = Array.from({ length: 40 }, (_, power) => Math.floor(1.35 ** power + power) - 1);
  const even = Array.from({ length: EVEN_SAMPLES }, (_, at) =>
    Math.floor((last * (at + 1)) / EVEN_SAMPLES),
  );
  const late = [8, 5, 3, 1].map((back) => last - back);
  const opening = early.filter((step) => step < last / 4 || step < 60);
  const steps = [...opening, ...recording.firstCollectionSteps(), ...even, ...late];
  return [...new Set(steps)].filter((step) => step >= 0 && step <= last).sort((a, b) => a - b);
}

/**
 * Each variable in sight, and each attribute of one, by the student's own name for it. Two numbers
 * that are named like a row and a column are given together, as "row, col", with their frame.
 */
function variablesAt(moment: Moment, { graph }: BoardShape): Map<string, number> {
  const { recording } = moment;
  const stack = recording.stackAt(moment.step).reverse();
  const isNear = (at: number) => at < FRAMES_AT_EACH_END || at >= stack.length - FRAMES_AT_EACH_END;
  const [found, seen] = [new Map<string, number>(), new Set<number>()];

  function add(name: string, value: number, depth: number): void {
    const kind = recording.kind(value);
    const type = recording.text(value);
    if (graph && kind === "text") found.set(name, value); // It may be a node's name.
    const isShared = kind !== "other" && type !== "tuple" && kind !== "object";
    if (kind === "code" || kind === "number" || kind === "text" || (isShared && seen.has(value)))
      return;
    const attributes =
      kind === "object" && depth < DEEPEST_ATTRIBUTE && !seen.has(value)
        ? [...moment.named(value)]
        : [];
    seen.add(value);
    const holdsMany = ([, item]: [string, number]) =>
      ["sequence", "set", "mapping", "object"].includes(recording.kind(item)) &&
      recording.text(item) !== "tuple" &&
      recording.text(item) !== type;
    const parts = attributes.filter(
      PROVIDED_TYPE.test(type) ? ([part]) => part === "cache" : holdsMany,
    );
    // An object around one collection, such as a PriorityQueue, goes by its own name.
    const isWrapper =
      parts.length === 1 &&
      (attributes.length === 1 || /queue|stack|heap|frontier|fringe/i.test(type));
    if (!isWrapper && !PROVIDED_TYPE.test(type) && !(parts.length > 1)) found.set(name, value);
    for (const [part, item] of parts) {
      if (isWrapper) found.set(name, item);
      else add(`${name}.${part}`, item, depth + 1);
    }
  }
  for (const { frame } of stack.filter((_, at) => isNear(at))) {
    const variables = moment.named(frame);
    for (const [name, value] of variables) add(name, value, 0);
    for (const pair of axisPairs([...variables.keys()])) found.set(pair.join(", "), frame);
  }
  return found;
}

function read(shape: MapShape, name: string, samples: Sample[]): Layer | null {
  const [down = "", across] = name.split(", ");
  if (!across) return layerOf(shape, samples);
  const reader = readerFor({ ...shape, isTransposed: false }, [], down, across);
  const marks = (moment: Moment, frame: number): Mark[] =>
    [reader(moment, frame)].flatMap((cell) => (cell ? [{ cell }] : []));
  return samples.some((sample) => reader(...sample)) ? { kind: "cell", marks } : null;
}

/** A variable's layer, and how it behaves over the samples. */
interface Candidate {
  name: string;
  layer: Layer;
  /** How many different pictures it gives, and the most cells in any of them. */
  variety: number;
  most: number;
  /** It has the start from the first, as a search's own record does. */
  hasStart: boolean;
  /** The steps at which it was first seen to hold cells, and last seen to have changed. */
  from: number;
  until: number;
}

/** `evidence` is the greater, the more of the variables make sense in that shape. */
function readAll(shape: MapShape, samples: Map<string, Sample[]>) {
  const reading = { shape, layers: [] as Candidate[], evidence: 0 };
  for (const [name, values] of samples) {
    const layer = read(shape, name, values);
    if (!layer) continue;
    const pictures = values
      .map(([moment, value]) => ({ step: moment.step, marks: layer.marks(moment, value) }))
      .filter(({ marks }) => marks.length);
    const looks = pictures.map(({ marks }) => `${marks.length} ${marks.at(-1)?.cell}`);
    const startAt =
      pictures[0]?.marks.findIndex(({ cell }) => `${cell}` === `${shape.start}`) ?? -1;
    reading.layers.push({
      name,
      layer,
      variety: new Set(looks).size,
      most: Math.max(0, ...pictures.map(({ marks }) => marks.length)),
      hasStart: startAt >= 0,
      from: pictures[0]?.step ?? 0,
      until: pictures[looks.findLastIndex((look, at) => look !== looks[at - 1])]?.step ?? 0,
    });
    reading.evidence += (layer.kind === "cell" ? 1 : 3) + Number(startAt === 0);
  }
  return reading;
}

/**
 * A queue with a head index, or one that a `for` runs through, only grows. It is known by a cell
 * variable that moves along it, behind its end. What lies beyond that cell is waiting.
 */
function findIndexedQueue(
  shape: MapShape,
  layers: Candidate[],
  samples: Map<string, Sample[]>,
): void {
  for (const list of layers) {
    if (list.layer.kind !== "shade" || VISITED_NAME.test(list.name)) continue;
    const { marks } = list.layer;
    const lists = samples
      .get(list.name)
      ?.filter(([at, value]) => at.recording.text(value) === "list");
    for (const cursor of layers.filter(({ layer }) => layer.kind === "cell")) {
      const place = (moment: Moment, value: number) => {
        const held = variablesAt(moment, shape).get(cursor.name);
        const [here] = held === undefined ? [] : cursor.layer.marks(moment, held);
        return marks(moment, value).findIndex(({ cell }) => `${cell}` === `${here?.cell}`);
      };
      const seen = (lists ?? [])
        .map(([moment, value]) => ({ at: place(moment, value), size: moment.items(value).length }))
        .filter(({ at }) => at >= 0);
      const steps = seen.slice(1).map(({ at }, index) => at - (seen[index]?.at ?? 0));
      const on = steps.filter((by) => by > 0);
      const back = steps.filter((by) => by < 0);
      if (on.length < 3 + 4 * back.length || !seen.some(({ at, size }) => size - at > 2)) continue;
      list.layer = queueLayer((...sample) => marks(...sample).slice(place(...sample) + 1));
      return;
    }
  }
}

/** One of each kind, from those that change. Numbers and arrows together would be too much. */
function chooseFirst(layers: Candidate[]): Set<string> {
  const chosen = new Map<LayerKind, string>();
  const searching = layers.filter(
    ({ layer, variety, hasStart }) => hasStart && variety > 1 && !/cell|line/.test(layer.kind),
  );
  // A graph, or a set of dangers, is finished before the search begins.
  const isBuiltBeforeSearch = ({ layer, until }: Candidate) =>
    !/cell|line|order/.test(layer.kind) && searching.some(({ from }) => from >= until);
  const changing = layers
    .filter(({ layer, variety }) => (variety > 1 || layer.kind === "line") && !layer.isText)
    .filter((each) => !isBuiltBeforeSearch(each))
    .sort((a, b) => +searching.includes(b) - +searching.includes(a));
  const mostVariety = (kind: LayerKind) =>
    Math.max(...changing.filter(({ layer }) => layer.kind === kind).map(({ variety }) => variety));
  for (const { name, layer, variety, most } of changing) {
    const changesOften = layer.kind === "line" ? most > 2 : variety >= mostVariety(layer.kind) / 2;
    if (changesOften && !chosen.has(layer.kind)) chosen.set(layer.kind, name);
  }
  if (chosen.has("labels")) chosen.delete("arrows");
  return new Set(chosen.values());
}
