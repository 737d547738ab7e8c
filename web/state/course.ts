// How far a learner has got in the course, from the saved work alone.
import type { CourseInfo, LessonInfo } from "../runtime/protocol";
import { movesOf } from "../runtime/record";
import type { SavedWork } from "../storage/saved-work";
import { doneIn, exerciseKey, playKey } from "./lesson-work";

/** Exercises that have been written in, and have yet to pass. */
export const draftsIn = (saved: SavedWork, { id, scored }: LessonInfo): string[] => {
  const done = doneIn(saved, id, scored);
  return scored.filter((name) => !done.includes(name) && saved.programs.get(exerciseKey(name)));
};

export const isFinished = (saved: SavedWork, { id, scored }: LessonInfo): boolean =>
  scored.length > 0 && doneIn(saved, id, scored).length === scored.length;

const isBegun = (saved: SavedWork, lesson: LessonInfo): boolean =>
  doneIn(saved, lesson.id, lesson.scored).length + draftsIn(saved, lesson).length > 0 ||
  lesson.scored.some((name) => movesOf(saved.plays.get(playKey(lesson.id, name))?.record).length);

export function noteLessonOpened(saved: SavedWork, id: string): void {
  saved.openLessons.set("latest", { id });
}

/**
 * The index of the lesson that was last opened or, with no note of that, of the furthest with work
 * in it. A finished lesson gives way to the next that is not. Null if the course is not begun.
 */
export function lessonReached(saved: SavedWork, { lessons }: CourseInfo): number | "end" | null {
  const opened = lessons.findIndex(({ id }) => id === saved.openLessons.get("latest")?.id);
  const from = opened >= 0 ? opened : lessons.map((each) => isBegun(saved, each)).lastIndexOf(true);
  if (from < 0) return null;
  const earlier = lessons.slice(0, from).filter(({ scored }) => scored.length);
  const next = [...lessons.slice(from), ...earlier].find((each) => !isFinished(saved, each));
  return next ? lessons.indexOf(next) : "end";
}
