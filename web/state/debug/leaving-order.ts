import type { Moment } from "./moment";
import type { Recording } from "./recording";

type SortKey = (item: number) => number[];
const DEEPEST = 2;

/** The items of a queue, a stack or a heap, beginning with the one that would be taken next. */
export function inLeavingOrder(
  moment: Moment,
  list: number,
  discipline: ReturnType<Recording["discipline"]>,
): number[] {
  const items = moment.items(list);
  if (discipline !== "heap") return discipline === "stack" ? items.toReversed() : items;
  // The student's `__lt__` is not recorded, so use the first sort key under which this is a heap.
  for (const key of sortKeys(moment, items[0] ?? -1)) {
    const keyed = items.map((item) => ({ item, key: key(item) }));
    const isHeap = keyed.every(
      (each, at) => !at || compare(keyed[(at - 1) >> 1]?.key ?? [], each.key) <= 0,
    );
    if (isHeap) return keyed.sort((a, b) => compare(a.key, b.key)).map(({ item }) => item);
  }
  return items;
}

function compare(a: number[], b: number[]): number {
  const at = a.findIndex((number, index) => number !== b[index]);
  return (a[at] ?? 0) - (b[at] ?? 0) || 0;
}

/** All its numbers in turn, as tuples compare; then the first alone; then a field, or a sum of two. */
function* sortKeys(moment: Moment, sample: number): Generator<SortKey> {
  const numbers = (value: number, depth = DEEPEST): number[] => {
    const kind = moment.recording.kind(value);
    if (kind === "number") return [moment.number(value)];
    const isEntry =
      depth > 0 &&
      (kind === "object" || moment.recording.text(value) === "tuple" || depth === DEEPEST);
    return isEntry
      ? [...moment.contents(value).values()].slice(0, 8).flatMap((item) => numbers(item, depth - 1))
      : [];
  };
  if (moment.recording.kind(sample) !== "object") {
    yield numbers;
    yield (item) => numbers(item).slice(0, 1);
    return;
  }
  const fields = [...moment.named(sample)]
    .filter(([, item]) => !Number.isNaN(moment.number(item)))
    .map(([name]) => name);
  const field = (item: number, name: string) => moment.number(moment.named(item).get(name));
  const likely = (name: string) => /^f|prio/i.test(name);
  for (const name of fields.filter(likely)) yield (item) => [field(item, name)];
  const [g, h] = [/^g|cost/i, /^h|estim/i].map((pattern) =>
    fields.find((name) => pattern.test(name)),
  );
  if (g && h) yield (item) => [field(item, g) + field(item, h)];
  for (const name of fields) yield (item) => [field(item, name)];
}
