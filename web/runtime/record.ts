// All that the page knows of a record's form. engine/mazework/core/record.py checks its content.

import * as v from "valibot";
import type { RecordJson } from "./protocol";

const RECORD = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ level: v.string(), moves: v.string(), cursor: v.number(), assisted: v.boolean() }),
);

/** Null if the text cannot be a record. */
export function peekRecord(
  record: string | undefined,
): Omit<RecordJson, "version" | "retry"> | null {
  const { success, output } = v.safeParse(RECORD, record);
  return success ? output : null;
}

export const movesOf = (record: string | undefined): string[] =>
  peekRecord(record)?.moves.match(/\S+/g) ?? [];

export const recordOf = (parts: Omit<RecordJson, "version">): string =>
  JSON.stringify({ version: 1, ...parts } satisfies RecordJson);
