import { Moment } from "./moment";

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
