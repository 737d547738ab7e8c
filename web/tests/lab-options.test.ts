import { expect, test } from "vitest";
import { labOptions, readLabOptions } from "../state/lab-options";

test.each<Record<string, string>>([
  {},
  { algorithm: "dfs", versus: "bfs", problem: "food", step: "12", present: "1" },
  { weight: "0", ties: "newest", versus: "astar", "versus-weight": "1", "versus-ties": "default" },
  { heuristic: "2 * (dr + dc)", edits: "0.1.+ 10.2.. 3.4.9", step: "end" },
])("%o survives the address", (options) => {
  expect(labOptions(readLabOptions(options))).toEqual(options);
});

test("numbers that make no sense give the usual", () => {
  expect(readLabOptions({ weight: "heavy", step: "-4" })).toMatchObject({
    methods: [{ weight: 1 }],
    step: 0,
  });
});
