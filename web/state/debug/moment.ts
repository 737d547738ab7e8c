import { t } from "../../runtime/language";
import type { Contents, Recording } from "./recording";

const BRACKETS: Record<string, string> = { list: "[]", tuple: "()", set: "{}", dict: "{}" };
const DEEPEST_CHANGE = 3;
const MAX_CHILDREN_COMPARED = 600;

/** The program's values at one step. */
export class Moment {
  private readonly cache = new Map<number, Contents>();

  constructor(
    readonly recording: Recording,
    readonly step: number,
  ) {}

  contents(value: number): Contents {
    const contents = this.cache.get(value) ?? this.recording.contents(value, this.step);
    this.cache.set(value, contents);
    return contents;
  }

  /** A sequence's or a set's items, or a mapping's keys. */
  items(value: number): number[] {
    const contents = this.contents(value);
    return Array.isArray(contents) ? contents : [...contents.keys()];
  }

  /** An object's attributes, or a frame's variables. */
  named(value: number): Map<string, number> {
    const pairs = [...(this.contents(value) as Map<number, number>)];
    return new Map(pairs.map(([name, item]) => [this.recording.text(name), item]));
  }

  /** NaN for anything else. */
  number(value: number | undefined): number {
    if (value === undefined || this.recording.kind(value) !== "number") return Number.NaN;
    return Number(this.recording.text(value).replace("inf", "Infinity"));
  }

  /** What is inside a value, each with the label that it is listed under. */
  children(value: number): [label: () => string, item: number][] {
    const kind = this.recording.kind(value);
    const contents = this.contents(value);
    if (Array.isArray(contents)) return contents.map((item, index) => [() => `${index}`, item]);
    return [...contents].map(([key, item]) => {
      if (kind === "set") return [() => "", key];
      return [() => (kind === "mapping" ? this.brief(key, 40) : this.recording.text(key)), item];
    });
  }

  /** Like Python's repr, in about `room` characters. Whatever is left out is marked with "…". */
  brief(value: number, room = 60): string {
    const kind = this.recording.kind(value);
    const text = this.recording.text(value);
    if (kind === "text") return quoted(text.length > room ? `${text.slice(0, room)}…` : text);
    if (kind === "number" || kind === "other") return text;
    if (kind === "code") return `<${text}>`;
    const contents = this.contents(value);
    const size = Array.isArray(contents) ? contents.length : contents.size;
    const [open, close] = BRACKETS[text] ?? [`${text}(`, ")"];
    const shown: string[] = [];
    let left = room;
    for (const [key, item] of contents.entries()) {
      if (left < 1 || room < 5) break;
      const inner = (each: number) => this.brief(each, Math.min(left, room * 0.6));
      const label =
        kind === "mapping"
          ? `${inner(key)}: `
          : kind === "object"
            ? `${this.recording.text(key)}=`
            : "";
      shown.push(label + inner(kind === "set" ? key : item));
      left -= (shown.at(-1)?.length ?? 0) + 2;
    }
    if (shown.length < size)
      shown.push(
        shown.length && kind !== "object" ? t("… {total} in all", { total: `${size}` }) : "…",
      );
    if (text === "set" && !size) return "set()";
    return `${open}${shown.join(", ")}${text === "tuple" && size === 1 ? "," : ""}${close}`;
  }

  /** Whether the value, or something near the top of it, is not as it was at the other step. */
  hasChangedSince(value: number, step: number, depth = DEEPEST_CHANGE): boolean {
    if (this.recording.changedBetween(value, this.step, step)) return true;
    const kind = this.recording.kind(value);
    if (!depth || !["sequence", "mapping", "object"].includes(kind)) return false;
    const inside = [...this.contents(value).values()];
    const deeper = inside.length > 12 ? 0 : depth - 1;
    return inside
      .slice(0, MAX_CHILDREN_COMPARED)
      .some((item) => this.hasChangedSince(item, step, deeper));
  }
}

const quoted = (text: string): string =>
  `'${JSON.stringify(text).slice(1, -1).replaceAll('\\"', '"')}'`;

/** How many of each fit in a few lines of a narrow screen. */
const MAX_ENTRIES: Record<string, number> = { mapping: 3, set: 6 };
const ENTRY_ROOM = 30;

interface WatchedValue {
  name: string;
  value: number;
  hasChanged: boolean;
}

/** The variables of every call in progress. Where two share a name, the innermost is given. */
export function watchableValues(now: Moment, previousStep: number): WatchedValue[] {
  const { recording } = now;
  const before = new Moment(recording, previousStep);
  const found = new Map<string, WatchedValue>();
  for (const { frame } of recording.stackAt(now.step)) {
    const old = before.named(frame);
    for (const [name, value] of now.named(frame)) {
      if (found.has(name) || recording.kind(value) === "code") continue;
      const hasChanged = old.get(name) !== value || now.hasChangedSince(value, previousStep);
      found.set(name, { name, value, hasChanged });
    }
  }
  return [...found.values()];
}

/** A long dictionary or set, by the entries that have just changed and then the newest. Null for others. */
export function latestEntries(now: Moment, previousStep: number, value: number): string | null {
  const kind = now.recording.kind(value);
  const most = MAX_ENTRIES[kind];
  if (!most || now.items(value).length <= most) return null;
  const entries = now.contents(value) as Map<number, number>;
  const old = new Moment(now.recording, previousStep).contents(value) as Map<number, number>;
  const hasChanged = ([key, item]: [number, number]) => Number(old.get(key) !== item);
  const latest = [...entries].sort((a, b) => hasChanged(a) - hasChanged(b)).slice(-most);
  const shown = latest.map((entry) =>
    (kind === "set" ? entry.slice(0, 1) : entry)
      .map((each) => now.brief(each, ENTRY_ROOM))
      .join(": "),
  );
  return `{${[t("… {total} in all", { total: `${entries.size}` }), ...shown].join(", ")}}`;
}

/** Keeps each short tuple on one line. */
export const withWholeTuples = (text: string): string =>
  text.replace(/\([^()]{1,18}\)/g, (tuple) => tuple.replaceAll(" ", "\u00a0"));
