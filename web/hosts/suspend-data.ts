// Work on a pack of levels, as it is stored in a SCORM 1.2 gradebook.
import { ROOM } from "./gradebook";

const VERSION = 1;
/**
 * Abbreviations that are part of the stored format: the first is `a`, the second `b`, and so on.
 * Any other move is written out, as `(WORD)`, so a new game needs nothing here.
 */
const ABBREVIATED = "N E S W NE SE SW NW TELEPORT SONAR PLOT NOPATH QUIT".split(" ");
const LETTERS = "abcdefghijklm";
const [PASSED, ASSISTED, RETRY] = [1, 2, 4];

export interface Work {
  passed: boolean;
  assisted: boolean;
  retry: boolean;
  moves: string[];
  /** How many of the last moves are undone. */
  undone: number;
}

/** Three or more of a move in a row are written as the move and their number. */
const packMoves = (moves: string[]): string =>
  moves
    .map((move) => LETTERS[ABBREVIATED.indexOf(move)] ?? `(${move})`)
    .join("")
    .replace(/([a-z]|\([^)]+\))\1{2,}/g, (run, move) => move + run.length / move.length);

const unpackMoves = (packed: string): string[] =>
  [...packed.matchAll(/(?:([a-z])|\(([^)]+)\))(\d{0,6})/g)].flatMap(([, letter, word, times]) =>
    Array(Number(times) || 1).fill(letter ? ABBREVIATED[LETTERS.indexOf(letter)] : word),
  );

/** Results always fit. Moves are given up as needed: finished levels' first, and then the longest. */
export function pack(works: Map<string, Work>): { text: string; isWhole: boolean } {
  const rows = [...works].map(([id, { passed, assisted, retry, moves, undone }]) => ({
    id,
    flags: +passed * PASSED + +assisted * ASSISTED + +retry * RETRY,
    moves: packMoves(moves) + (undone ? `:${undone}` : ""),
  }));
  const write = () =>
    [VERSION, ...rows.map(({ id, flags, moves }) => `${id}:${flags}:${moves}`)].join(";");
  const expendable = [...rows].sort(
    (a, b) => (b.flags & PASSED) - (a.flags & PASSED) || b.moves.length - a.moves.length,
  );
  let isWhole = true;
  for (const row of expendable) {
    if (write().length <= ROOM) break;
    Object.assign(row, { moves: "", flags: row.flags | RETRY });
    isWhole = false;
  }
  return { text: write(), isWhole };
}

/** Null if the text is from a newer version, or not ours. */
export function unpack(text: string): Map<string, Work> | null {
  const [version, ...rows] = text.split(";");
  if (text && version !== `${VERSION}`) return null;
  return new Map(
    rows.filter(Boolean).map((row) => {
      const [id = "", flags, moves = "", undone] = row.split(":");
      const has = (flag: number) => !!(Number(flags) & flag);
      return [
        id,
        {
          passed: has(PASSED),
          assisted: has(ASSISTED),
          retry: has(RETRY),
          moves: unpackMoves(moves),
          undone: Number(undone) || 0,
        },
      ];
    }),
  );
}
