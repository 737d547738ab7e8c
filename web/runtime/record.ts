// All that the page knows of a record's form. engine/mazework/record.py defines it, and checks it.

export const movesOf = (record: string): string[] => JSON.parse(record).moves.match(/\S+/g) ?? [];

/** The text of the level that was played, or null if the record cannot be read. */
export function editionOf(record: string): unknown {
  try {
    return JSON.parse(record).level;
  } catch {
    return null;
  }
}

interface Parts {
  level: string;
  moves: string[];
  cursor: number;
  assisted: boolean;
  retry: boolean;
}

export const recordOf = ({ level, moves, cursor, assisted, retry }: Parts): string =>
  JSON.stringify({ version: 1, level, moves: moves.join(" "), cursor, assisted, retry });
