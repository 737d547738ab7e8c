// Keeps a student's work on a pack of levels, and its score, in a SCORM 1.2 gradebook.

import { type ReadonlySignal, signal } from "@preact/signals";
import { t } from "../runtime/language";
import { movesOf, recordOf } from "../runtime/record";
import type { Services } from "../state/services";
import { openGradebook, UNREADABLE } from "./gradebook";
import { pack, unpack, type Work } from "./suspend-data";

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
