import { t } from "../../runtime/language";
import { Moment } from "./moment";

/** How many of each fit in a few lines of a narrow screen. */
const MOST_ENTRIES: Record<string, number> = { mapping: 3, set: 6 };
const ENTRY_ROOM = 30;

export interface WatchedValue {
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
  const most = MOST_ENTRIES[kind];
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
