// All that the page knows of a record's form. engine/mazework/core/record.py checks its content.
import type { RecordJson } from "./protocol";

export const movesOf = (record: string): string[] =>
  (JSON.parse(record) as RecordJson).moves.match(/\S+/g) ?? [];

/** The text of the level that was played, or null if the record cannot be read. */
export function editionOf(record: string): string | null {
  try {
    return (JSON.parse(record) as RecordJson).level;
  } catch {
    return null;
  }
}

export const recordOf = (parts: Omit<RecordJson, "version">): string =>
  JSON.stringify({ version: 1, ...parts } satisfies RecordJson);
