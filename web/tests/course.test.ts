import { expect, test } from "vitest";
import { draftsIn, lessonReached, markDone, noteLessonOpened } from "../state/lesson-work";
import { newStorage } from "./support";

const lessons = ["a", "b", "c"].map((id) => ({ id, title: id, scored: [`${id}1`] }));
const course = { title: "", summary: "", lessons, ending: "end" };

test("with no note of the last lesson, the furthest tick or draft gives the lesson reached", () => {
  const { saved } = newStorage();
  expect(lessonReached(saved, course)).toBe(null);
  markDone(saved, "a", "a1");
  expect(lessonReached(saved, course)).toBe(1);
  saved.programs.set("lesson/c1", { source: "pass" });
  expect(lessonReached(saved, course)).toBe(2);
  expect(lessons.flatMap((each) => draftsIn(saved, each))).toEqual(["c1"]);
  noteLessonOpened(saved, "removed");
  expect(lessonReached(saved, course)).toBe(2);
});

test("the last lesson opened gives way to one that is not finished, and at last to the end", () => {
  const { saved } = newStorage();
  markDone(saved, "c", "c1");
  noteLessonOpened(saved, "b");
  expect(lessonReached(saved, course)).toBe(1);
  markDone(saved, "b", "b1");
  expect(lessonReached(saved, course)).toBe(0);
  markDone(saved, "a", "a1");
  expect(lessonReached(saved, course)).toBe("end");
});
