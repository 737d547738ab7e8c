import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { importAll } from "../state/backup";
import { ExerciseHelp } from "../state/exercise-help";
import { newStorage } from "./support";

const EXERCISE = {
  id: "f",
  hints: ["one"],
  solution: "def f():\n    a = ['🐈',\n        2]\n    return a\n",
  lines: [
    { start: 0, end: 8, depth: 0, is_fixed: true },
    { start: 38, end: 46, depth: 0, is_fixed: false },
    { start: 13, end: 33, depth: 0, is_fixed: false },
  ],
  hidden: [] as string[],
};

function offers(help: ExerciseHelp): string[] {
  const made = [help.next];
  for (; help.next !== "nothing"; made.push(help.next)) help.showNext();
  return made;
}

test.each([
  [{}, ["hint", "lines", "solution", "nothing"]],
  [{ hidden: ["hint"] }, ["lines", "solution", "nothing"]],
  [{ hidden: ["solve"] }, ["hint", "nothing"]],
  [{ solution: "" }, ["hint", "nothing"]],
  [{ lines: [] }, ["hint", "solution", "nothing"]],
])("with %j, help comes as %j", (change, order) => {
  const help = new ExerciseHelp(newStorage().saved, { ...EXERCISE, ...change });
  expect(offers(help)).toEqual(order);
  expect(help.isArranging || help.canReturnToLines).toBe(order.includes("lines"));
});

test("someone who had the solution open still has", () => {
  const { saved } = newStorage();
  saved.hintsShown.set("lesson/f", { count: 2 });
  const help = new ExerciseHelp(saved, EXERCISE);
  expect([help.shownSolution, help.isArranging]).toEqual([EXERCISE.solution, false]);
});

test("an arrangement is kept until its lines change", () => {
  const { saved } = newStorage();
  const help = new ExerciseHelp(saved, EXERCISE);
  help.arrange(help.arrangement.moved(1, 99, 99).moved(2, -1, 1).moved(0, 2, 1).moved(2, 1, 1));
  offers(help);
  help.showNext();
  expect(help.isArranging).toBe(false);
  expect(new ExerciseHelp(saved, EXERCISE).arrangement.source).toBe(EXERCISE.solution);
  expect(help.arrangement.numberAt(2)).toBe(4);
  const edited = { ...EXERCISE, solution: EXERCISE.solution.replace("2", "3") };
  expect(new ExerciseHelp(saved, edited).arrangement.stored.map(([id]) => id)).toEqual([0, 1, 2]);
});

test("a stored arrangement is read", () => {
  const { saved } = newStorage();
  importAll(saved, readFileSync("../tests/samples/v1/backup-with-arrangement.json", "utf8"));
  expect(saved.hintsShown.get("lesson/mended_path")?.arrangement?.lines).toHaveLength(12);
});
