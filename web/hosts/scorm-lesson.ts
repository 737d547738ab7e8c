// Keeps a learner's work on one lesson, and its score, in a SCORM 1.2 gradebook.

import * as v from "valibot";
import { t } from "../runtime/language";
import { LESSON_WORK, type LessonWork, restoreLessonWork } from "../state/lesson-work";
import type { Services } from "../state/services";
import { openGradebook, ROOM, UNREADABLE } from "./gradebook";

const NO_ROOM = t(
  "The gradebook has no room for all your code. Your score is kept. Press Download to keep the code.",
);
const SAVE_DELAY_MS = 1000;
const VERSION = 1;
const STORED = v.pipe(
  v.string(),
  v.transform((text) => text.replace(/;$/, "")), // The gradebook adds one to send a grade again.
  v.parseJson(),
  v.object({ version: v.literal(VERSION), lesson: LESSON_WORK }),
);

/** What has been done always fits. Plays are given up if need be, and then code, the longest first. */
export function packLesson(work: LessonWork): { text: string; isWhole: boolean } {
  const lesson = structuredClone(work);
  const write = () => JSON.stringify({ version: VERSION, lesson });
  const expendable = [lesson.passed, lesson.programs].flatMap((sources) =>
    Object.entries(sources)
      .sort(([, a], [, b]) => b.length - a.length)
      .map(([name]) => ({ sources, name })),
  );
  const fits = () => write().length < ROOM;
  if (!fits()) delete lesson.plays;
  const isWhole = fits();
  for (const { sources, name } of expendable) if (!fits()) delete sources[name];
  return { text: write(), isWhole };
}

/** Null if the text is from a newer version, or not ours. */
export function unpackLesson(text: string): LessonWork | null {
  const { success, output } = v.safeParse(STORED, text);
  return success ? output.lesson : null;
}

export function connectScormLesson({ saved, events }: Services): void {
  const { warn } = saved.store;
  let timer = 0;
  let save = () => {};
  const gradebook = openGradebook(warn, () => timer && save());
  if (!gradebook) return;
  const text = gradebook.read("suspend_data");
  const stored = unpackLesson(text);
  const isUnreadable = !!text && !stored;
  if (isUnreadable) warn(UNREADABLE);
  if (stored) restoreLessonWork(saved, stored);
  let best = Number(gradebook.read("core.score.raw")) || 0;

  events.on("lessonChanged", (work, fraction) => {
    const score = Math.round(100 * fraction);
    save = () => {
      clearTimeout(timer);
      timer = 0;
      const { text, isWhole } = packLesson(work);
      const isResult = score > best;
      if (!isWhole) warn(NO_ROOM);
      best = Math.max(best, score);
      gradebook.save({ score: best, suspendData: isUnreadable ? undefined : text }, isResult);
    };
    timer ||= setTimeout(() => save(), SAVE_DELAY_MS);
  });
}
