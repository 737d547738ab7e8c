import { expect, test } from "vitest";
import { ExerciseHelp } from "../state/exercise-help";
import { draftsIn, exerciseKey } from "../state/lesson-work";
import { savedProgram } from "../state/saved-program";
import { newStorage } from "./support";

const KEY = exerciseKey("f");
const LESSON = { id: "a", title: "", scored: ["f"] };
const [ENGLISH, SPANISH] = ["def f():\n    # Write here.\n", "def f():\n    # Escribe aquí.\n"];

test("a starter is never the learner's work, even after it is edited and put back", () => {
  const { saved } = newStorage();
  const first = savedProgram(saved, KEY, ENGLISH);
  for (const text of [ENGLISH, `${ENGLISH}x`, ENGLISH]) first.save(text);
  const second = savedProgram(saved, KEY, SPANISH);
  expect(second.current()).toBe(SPANISH);
  expect(draftsIn(saved, LESSON)).toEqual([]);
  second.swap("pass");
  expect(saved.programCopies.all()).toEqual([]);
});

test("a program is kept, and starting again leaves it as the only other copy", () => {
  const { saved } = newStorage();
  savedProgram(saved, KEY, ENGLISH).save("pass");
  const second = savedProgram(saved, KEY, SPANISH);
  expect(second.current()).toBe("pass");
  second.swap(SPANISH);
  savedProgram(saved, KEY, ENGLISH).swap(ENGLISH);
  expect(saved.programCopies.all().map(([, { source }]) => source)).toEqual(["pass"]);
});

function exercise(words: string, tile = "#") {
  const statements = ["def f():", `"""${words}"""`, `a = ["${tile}",  # ${words}\n 2]`, "return a"];
  const solution = `# ${words}\n${statements.join("\n    ")}\n`;
  const lines = statements.map((code) => {
    const start = solution.indexOf(code);
    return { start, end: start + code.length, depth: 0, is_fixed: false };
  });
  return { id: "f", hints: [words], solution, lines, hidden: [] };
}

test("hints and an arrangement are kept when only the solution's comments differ", () => {
  const { saved } = newStorage();
  const first = new ExerciseHelp(saved, exercise("It's a wall."));
  first.showNext();
  first.arrange(first.arrangement.moved(3, 0, 1));
  const second = new ExerciseHelp(saved, exercise("這是牆。"));
  expect([second.shownHints, second.isArranging]).toEqual([["這是牆。"], true]);
  expect(second.arrangement.stored[0]).toEqual([3, 1]);
  expect(new ExerciseHelp(saved, exercise("這是牆。", "##")).isArranging).toBe(false);
});
