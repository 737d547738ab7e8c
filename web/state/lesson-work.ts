// A learner's work on the lessons: in the saved work, and as one value for a host to keep.

import type { Emitter } from "nanoevents";
import * as v from "valibot";
import type { CourseInfo, LessonInfo, LessonJson, LessonSource } from "../runtime/protocol";
import { movesOf } from "../runtime/record";
import type { SavedWork } from "../storage/saved-work";
import { dropPlayCopy } from "./saved-plays";
import { dropProgramCopy, keepProgramCopy } from "./saved-program";

/** A stored format. `programs` and `passed` go by exercise. */
export const LESSON_WORK = v.object({
  id: v.string(),
  done: v.array(v.string()),
  programs: v.record(v.string(), v.string()),
  /** The program that passed, where it has been edited since. */
  passed: v.record(v.string(), v.string()),
  /** The record of each play, by activity. */
  plays: v.optional(v.record(v.string(), v.string())),
});
export type LessonWork = v.InferOutput<typeof LESSON_WORK>;

export interface LessonEvents {
  lessonChanged(work: LessonWork, score: number): void;
}

export const exerciseKey = (name: string): string => `lesson/${name}`;
export const playKey = (lesson: string, activity: string): string => `lesson/${lesson}/${activity}`;

export const doneIn = (saved: SavedWork, lesson: string, scored: string[]): string[] =>
  scored.filter((id) => saved.doneActivities.get(`${lesson}/${id}`));

/** Ticks that were set aside, and that this learner does not have. */
export const earlierDoneIn = (saved: SavedWork, lesson: string, scored: string[]): string[] =>
  scored.filter(
    (id) =>
      saved.earlierDone.get(`${lesson}/${id}`) && !saved.doneActivities.get(`${lesson}/${id}`),
  );

export function markDone(saved: SavedWork, lesson: string, activity: string): void {
  saved.doneActivities.set(`${lesson}/${activity}`, true);
}

/** The learner's own code for an earlier exercise, once it has passed. */
export const ownSource = (saved: SavedWork, { name }: LessonSource): string | undefined =>
  name === null ? undefined : saved.passedPrograms.get(exerciseKey(name))?.source;

export function readLessonWork(saved: SavedWork, { id, scored }: LessonJson): LessonWork {
  const work: LessonWork = { id, done: doneIn(saved, id, scored), programs: {}, passed: {} };
  for (const name of scored) {
    const source = saved.programs.get(exerciseKey(name))?.source;
    const passed = saved.passedPrograms.get(exerciseKey(name))?.source;
    if (source !== undefined) work.programs[name] = source;
    if (passed !== undefined && passed !== source) work.passed[name] = passed;
    const play = saved.plays.get(playKey(id, name));
    if (play) work.plays = { ...work.plays, [name]: play.record };
  }
  return work;
}

/** Raises `lessonChanged` at each change, for a host that keeps the work or the score. */
export function announceLessonWork(
  { saved, events }: { saved: SavedWork; events: Emitter<LessonEvents> },
  lesson: LessonJson,
): void {
  let last = lesson.scored.length ? JSON.stringify(readLessonWork(saved, lesson)) : "";
  saved.store.revision.subscribe(() => {
    const work = readLessonWork(saved, lesson);
    if (JSON.stringify(work) === last) return;
    last = JSON.stringify(work);
    events.emit("lessonChanged", work, scoreOf(work, lesson));
  });
}

export function restoreLessonWork(saved: SavedWork, work: LessonWork): void {
  for (const [name, source] of Object.entries(work.programs)) {
    saved.programs.set(exerciseKey(name), { source });
    dropProgramCopy(saved, exerciseKey(name), source);
  }
  for (const [name, record] of Object.entries(work.plays ?? {})) {
    const key = playKey(work.id, name);
    if (saved.plays.set(key, { record })) dropPlayCopy(saved, { key, record });
  }
  for (const name of work.done) {
    markDone(saved, work.id, name);
    const source = work.passed[name] ?? work.programs[name];
    if (source === undefined) continue;
    saved.passedPrograms.set(exerciseKey(name), { source });
    dropProgramCopy(saved, exerciseKey(name), source);
  }
}

/** For a browser that may be shared: nobody starts with another's progress. */
export function setAsideLessonWork(saved: SavedWork): void {
  for (const [key, { source }] of saved.passedPrograms.all()) {
    if (keepProgramCopy(saved, key, source)) saved.passedPrograms.remove(key);
  }
  for (const [name] of saved.doneActivities.all()) saved.earlierDone.set(name, true);
  for (const each of [saved.doneActivities, saved.hintsShown]) {
    for (const [name] of each.all()) each.remove(name);
  }
}

/** From 0 to 1. A lesson with nothing to do is complete once it is opened. */
const scoreOf = ({ done }: LessonWork, { scored }: LessonJson): number =>
  scored.length ? done.length / scored.length : 1;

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
