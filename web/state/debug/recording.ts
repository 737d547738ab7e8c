// A recorded run. Each value is a number; what it held at any step is rebuilt from its changes.
import type { Chunk } from "../../runtime/protocol";

type Kind = Chunk["values"][number][0];
export type RecordedEvent = Chunk["events"][number];
/** A list of items for a sequence. Otherwise each key with its item; a set has keys alone. */
export type Contents = number[] | Map<number, number>;

// These match debugger/values.py.
const [SET, DELETE, INSERT, CLEAR, IS_HEAP] = [0, 1, 2, 3, 4];

interface Change {
  step: number;
  action: number;
  key: number;
  item: number;
}

export class Recording {
  readonly sites: Chunk["sites"];
  readonly stepSites: number[];
  readonly stepFrames: number[];
  private readonly values: Chunk["values"];
  private readonly events: RecordedEvent[];
  private readonly changes: Int32Array;
  /** For each value, where its changes are. */
  private readonly histories = new Map<number, number[]>();
  private readonly depths = new Map<number, number>();
  private readonly eventsByKind = new Map<string, RecordedEvent[]>();

  constructor(chunks: Chunk[]) {
    this.sites = chunks.flatMap((chunk) => chunk.sites);
    this.stepSites = chunks.flatMap((chunk) => chunk.step_sites);
    this.stepFrames = chunks.flatMap((chunk) => chunk.step_frames);
    this.values = chunks.flatMap((chunk) => chunk.values);
    this.events = chunks.flatMap((chunk) => chunk.events);
    this.changes = Int32Array.from(chunks.flatMap((chunk) => chunk.changes));
    for (let at = 0; at < this.changes.length; at += 5) {
      const value = this.changes[at + 1] as number;
      if (!this.histories.has(value)) this.histories.set(value, []);
      this.histories.get(value)?.push(at);
    }
    this.values.forEach(([kind, , [caller = -1]], value) => {
      if (kind === "frame") this.depths.set(value, (this.depths.get(caller) ?? -1) + 1);
    });
  }

  /** -1 if no statement ran. */
  get lastStep(): number {
    return this.stepSites.length - 1;
  }

  kind = (value: number): Kind => this.values[value]?.[0] ?? "other";
  /** A number or a string as text, or else the name of its type. */
  text = (value: number): string => this.values[value]?.[1] ?? "";
  lineAt = (step: number): number => this.sites[this.stepSites[step] ?? -1]?.[0] ?? 0;
  /** Empty for the program's main file. */
  fileAt = (step: number): string => this.sites[this.stepSites[step] ?? -1]?.[2] ?? "";
  depthAt = (step: number): number => this.depths.get(this.stepFrames[step] ?? -1) ?? 0;

  /** The innermost first, down to the module's own. Each has the line that it has reached. */
  stackAt(step: number): { frame: number; line: number }[] {
    const stack = [];
    let frame = this.stepFrames[step] ?? -1;
    let line = this.lineAt(step);
    while (frame >= 0) {
      stack.push({ frame, line });
      [frame = -1, line = 0] = this.values[frame]?.[2] ?? [];
    }
    return stack;
  }

  eventsOf(kind: RecordedEvent[1]): RecordedEvent[] {
    const events = this.eventsByKind.get(kind) ?? this.events.filter((event) => event[1] === kind);
    this.eventsByKind.set(kind, events);
    return events;
  }

  /** Those that had happened by that step. */
  eventsBy(kind: RecordedEvent[1], step: number): RecordedEvent[] {
    const events = this.eventsOf(kind);
    return step >= this.lastStep ? events : events.filter(([at]) => at <= step);
  }

  contents(value: number, step: number): Contents {
    const [kind, , first = []] = this.values[value] ?? [];
    if (kind === "sequence") {
      if (!this.histories.has(value)) return first;
      const items = [...first];
      for (const { action, key, item } of this.history(value, step)) {
        if (action === SET) items[key] = item;
        if (action === INSERT) items.splice(key, 0, item);
        if (action === DELETE) items.splice(key, 1);
      }
      return items;
    }
    const pairs = new Map<number, number>();
    if (kind === "set") for (const key of first) pairs.set(key, 0);
    else if (kind !== "frame")
      for (let at = 0; at < first.length; at += 2)
        pairs.set(first[at] as number, first[at + 1] as number);
    for (const { action, key, item } of this.history(value, step)) {
      if (action === SET) pairs.set(key, item);
      if (action === DELETE) pairs.delete(key);
      if (action === CLEAR) pairs.clear();
    }
    return pairs;
  }

  /** Whether the value itself changed between two steps, in either order. */
  changedBetween(value: number, one: number, other: number): boolean {
    const [from, to] = [Math.min(one, other), Math.max(one, other)];
    const steps = this.histories.get(value)?.map((at) => this.changes[at] as number);
    return !!steps?.some((step) => step > from && step <= to);
  }

  /** For each variable's name, the step at which it first holds a collection. */
  firstCollectionSteps(): number[] {
    const steps = new Map<number, number>();
    for (const frame of this.depths.keys())
      for (const { step, action, key, item } of this.history(frame, this.lastStep))
        if (action === SET && !steps.has(key) && /^(list|set|dict|deque)$/.test(this.text(item)))
          steps.set(key, step);
    return [...steps.values()];
  }

  /** How a list gives up its items, going by all that the run did to it. */
  discipline(value: number): "heap" | "queue" | "stack" | null {
    let length = this.values[value]?.[2].length ?? 0;
    let fromFront = 0;
    let fromMiddle = 0;
    let fromBack = 0;
    for (const { action, key } of this.history(value, Number.POSITIVE_INFINITY)) {
      if (action === IS_HEAP) return "heap";
      if (action === INSERT) length++;
      if (action !== DELETE || --length === 0) continue;
      if (key === length) fromBack++;
      else if (key === 0) fromFront++;
      else fromMiddle++;
    }
    // A list that is searched for its best item has no order to show.
    if (4 * fromMiddle > fromFront + fromBack) return null;
    return fromFront + fromBack === 0 ? null : fromBack > 2 * fromFront ? "stack" : "queue";
  }

  private *history(value: number, untilStep: number): Generator<Change> {
    const { changes } = this;
    for (const at of this.histories.get(value) ?? []) {
      const change = {
        step: changes[at],
        action: changes[at + 2],
        key: changes[at + 3],
        item: changes[at + 4],
      } as Change;
      if (change.step > untilStep) return;
      yield change;
    }
  }
}
