// Keeps a student's work on a pack of levels, and its score, in a SCORM 1.2 gradebook.

import { type ReadonlySignal, signal } from "@preact/signals";
import { t } from "../runtime/language";
import { movesOf, recordOf } from "../runtime/record";
import type { Services } from "../state/services";
import { openGradebook, ROOM, UNREADABLE } from "./gradebook";

const NO_ROOM = t(
  "The gradebook has no room for all your moves. Your results are kept, but a long play will start afresh.",
);
const SAVE_DELAY_MS = 1000;
/** A request can fail unnoticed, so a result is sent once more, this much later. */
const RESEND_MS = 15_000;

/** Returns the ids of the levels that have been won without help. */
export function connectScorm({ catalogue, saved, events }: Services): ReadonlySignal<string[]> {
  const { levels } = catalogue;
  const { warn } = saved.store;
  const gradebook = openGradebook(warn, () => timer && commit());
  const stored = unpack(gradebook?.read("suspend_data") ?? "");
  if (!stored) warn(UNREADABLE);
  const works = stored ?? new Map<string, Work>();
  let best = Number(gradebook?.read("core.score.raw")) || 0;
  let timer = 0;

  for (const { id, text } of levels) {
    const work = works.get(id);
    if (!work) continue;
    const { moves, undone, assisted, retry } = work;
    const cursor = moves.length - undone;
    const record = recordOf({ level: text, moves: moves.join(" "), cursor, assisted, retry });
    saved.plays.set(id, { record });
  }
  const passedIds = () => levels.map(({ id }) => id).filter((id) => works.get(id)?.passed);
  const passed = signal(passedIds());

  const percentage = () => Math.round((100 * passedIds().length) / levels.length);
  function commit(isResult = false): void {
    clearTimeout(timer);
    timer = 0;
    best = Math.max(best, percentage());
    const { text, isWhole } = pack(works);
    if (!isWhole) warn(NO_ROOM);
    gradebook?.save({ score: best, suspendData: stored ? text : undefined }, isResult);
  }
  // The work may have been saved when its score was not.
  const isPassMissing = percentage() === 100 && gradebook?.read("core.lesson_status") !== "passed";
  if (percentage() > best || isPassMissing) commit(true);

  let lastStatus = "";
  events.on("played", (key, frame) => {
    const { assisted, retry, cursor, length, record, score, view } = frame;
    const isResult = view.status !== "playing" && view.status !== lastStatus;
    lastStatus = view.status;
    if (frame.opened) return;
    const isNewPass = !!score && !works.get(key)?.passed;
    const isPassed = isNewPass || !!works.get(key)?.passed;
    works.set(key, {
      passed: isPassed,
      assisted,
      retry,
      moves: movesOf(record),
      undone: length - cursor,
    });
    if (isNewPass) {
      passed.value = passedIds();
      setTimeout(() => gradebook?.resend(), RESEND_MS);
    }
    // Never at once: a gradebook's commit can block the page, and the move has yet to be painted.
    if (isResult) clearTimeout(timer);
    if (isResult || !timer)
      timer = setTimeout(() => commit(isResult), isResult ? 50 : SAVE_DELAY_MS);
  });
  return passed;
}

// The stored format, which has to fit in the gradebook's room.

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
