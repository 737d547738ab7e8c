// Keeps a student's work and score in a SCORM 1.2 gradebook.
import { type ReadonlySignal, signal } from "@preact/signals";
import { movesOf, recordOf } from "../runtime/record";
import type { Services } from "../state/services";
import { findApi } from "./scorm-api";
import { pack, unpack, type Work } from "./suspend-data";

const SAVE_DELAY_MS = 1000;

/** Returns the ids of the levels that have been won without help. */
export function connectScorm({ catalogue, saved, events }: Services): ReadonlySignal<string[]> {
  const { levels } = catalogue;
  const { warn } = saved.store;
  const found = findApi();
  const api = `${found?.LMSInitialize("")}` === "true" ? found : null;
  if (!api) warn("No gradebook answers, so nothing is being saved.");
  const stored = unpack(api?.LMSGetValue("cmi.suspend_data") ?? "");
  if (!stored) warn("The gradebook holds work that this package cannot read. It is left as it is.");
  const works = stored ?? new Map<string, Work>();
  let best = Number(api?.LMSGetValue("cmi.core.score.raw")) || 0;
  let timer = 0;

  for (const { id, text } of levels) {
    const work = works.get(id);
    if (!work) continue;
    const { moves, undone, assisted, retry } = work;
    const cursor = moves.length - undone;
    const record = recordOf({ level: text, moves: moves.join(" "), cursor, assisted, retry });
    saved.plays.set(id, { record });
  }
  const tally = () => levels.map(({ id }) => id).filter((id) => works.get(id)?.passed);
  const passed = signal(tally());

  function commit(): void {
    clearTimeout(timer);
    timer = 0;
    best = Math.max(best, Math.round((100 * tally().length) / levels.length));
    const { text, isWhole } = pack(works);
    if (!isWhole)
      warn(
        "The gradebook has no room for all your moves. Your results are kept, but a long play will start afresh.",
      );
    const values = {
      ...(stored && { suspend_data: text }),
      "core.score.min": "0",
      "core.score.max": "100",
      "core.score.raw": `${best}`,
      "core.lesson_status": best === 100 ? "passed" : "incomplete",
      "core.exit": "suspend",
    };
    if (!api) return;
    const answers = [
      ...Object.entries(values).map(([name, value]) => api.LMSSetValue(`cmi.${name}`, value)),
      api.LMSCommit(""),
    ];
    if (answers.some((answer) => `${answer}` !== "true"))
      warn("The gradebook refused to save. Are you still signed in?");
  }

  events.on("played", (key, frame) => {
    if (frame.level) return;
    const { assisted, retry, cursor, length, record, score, view } = frame;
    const moves = movesOf(record);
    const isPassed = !!(works.get(key)?.passed || score);
    works.set(key, { passed: isPassed, assisted, retry, moves, undone: length - cursor });
    if (score) passed.value = tally();
    if (view.status === "playing") timer ||= setTimeout(commit, SAVE_DELAY_MS);
    else commit();
  });
  api?.LMSSetValue("cmi.core.exit", "suspend");
  addEventListener("pagehide", () => {
    if (timer) commit();
    api?.LMSFinish("");
  });
  return passed;
}
