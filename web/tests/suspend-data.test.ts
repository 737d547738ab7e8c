import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packLesson, unpackLesson } from "../hosts/scorm-lesson";
import { pack, unpack } from "../hosts/suspend-data";

const work = (moves: string) =>
  new Map([
    ["id", { passed: false, assisted: true, retry: false, moves: moves.split(" "), undone: 1 }],
  ]);

test("version 1 is read whole, and written the same", () => {
  const text = readFileSync("../tests/samples/v1/scorm.txt", "utf8").trim();
  const works = unpack(text) ?? new Map();
  expect(works.get("904df2")).toMatchObject({ passed: true, moves: ["E", "E", "TELEPORT", "N"] });
  expect(pack(works).text).toBe(text);
});

test.each(["N N N N E", "WAIT", "S WAIT WAIT WAIT SPIN N QUIT"])("%s survives", (moves) => {
  expect(unpack(pack(work(moves)).text)).toEqual(work(moves));
});

test("a lesson's work that is too long gives up code, and keeps what was done", () => {
  const programs = { long: "#".repeat(5000), short: "pass" };
  const lesson = { id: "a", done: ["long"], programs, passed: {} };
  const { text, isWhole } = packLesson(lesson);
  expect(isWhole).toBe(false);
  expect(unpackLesson(`${text};`)).toEqual({ ...lesson, programs: { short: "pass" } });
  expect(unpackLesson(text.replace('"version":1', '"version":2'))).toBeNull();
});
