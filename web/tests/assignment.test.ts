import { expect, test } from "vitest";
import type { AssignmentInfo, Catalogue } from "../runtime/protocol";
import { adoptRetitledWork, findPart, otherWork, ownFiles, workKey } from "../state/assignment";
import { keepProgramCopy } from "../state/saved-program";
import { newStorage } from "./support";

const published = (title: string, fingerprint: string) =>
  ({
    title,
    fingerprint,
    starter: [{ name: "solver.py", text: "starter", is_text: true }],
    provided: [],
  }) as unknown as AssignmentInfo;

test("work outlasts a change of title or of questions, but no other assignment opens with it", () => {
  const { saved } = newStorage();
  function visit(title: string, fingerprint: string): string | undefined {
    adoptRetitledWork(saved, published(title, fingerprint));
    return ownFiles(saved, published(title, fingerprint))[0]?.text;
  }
  expect(visit("Week 1/2", "a")).toBe("starter");
  saved.programs.set(workKey("Week 1/2", "solver.py"), { source: "mine" });
  expect(visit("Week 1/2", "b")).toBe("mine");
  expect(visit("Week 1", "b")).toBe("mine");
  saved.programs.set(workKey("Week 1", "solver.py"), { source: "newer" });
  expect(visit("Week 1", "b")).toBe("newer");
  expect(visit("Week 2", "c")).toBe("starter");
  expect(otherWork(saved, published("Week 2", "c"), "solver.py")).toEqual([
    { origin: "“Week 1/2”", source: "mine" },
    { origin: "“Week 1”", source: "newer" },
  ]);
});

test("work under the released key is offered, with its copies", () => {
  const { saved } = newStorage();
  saved.programs.set("assignment solver.py", { source: "old" });
  keepProgramCopy(saved, "assignment solver.py", "older");
  const offered = otherWork(saved, published("Search", "a"), "solver.py");
  expect(offered.map(({ source }) => source)).toEqual(["old", "older"]);
});

test.each([
  [{ task: "search", function: "bfs", want: "fewest" }, "one", "Breadth-first"],
  [{ task: "search", function: "bfs" }, "two", "More"],
  [{ part: "More" }, "one", "More"],
  [{ part: "Renamed" }, "two", "More"],
  [{}, "case/1", "Queue"],
  [{ part: "More" }, "case/1", "Queue"],
  [{}, "one", undefined],
])("%o on %s is the part %s", (options, id, name) => {
  const task = { name: "search", function: "bfs", order: "bfs" };
  const parts = [
    { name: "Breadth-first", task, cases: ["one"] },
    { name: "More", task, cases: ["two"] },
    { name: "Queue", task: { name: "check" }, cases: ["case/1"] },
  ];
  const catalogue = { assignment: { parts, values: [{ id: "case/1" }] } } as unknown as Catalogue;
  expect(findPart(catalogue, options, id)?.name).toBe(name);
});
