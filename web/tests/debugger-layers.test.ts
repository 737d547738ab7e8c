import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import type { Cell } from "../runtime/protocol";
import { Debugger } from "../state/debug/debugger";
import { record } from "./support";

const [STYLES, SHARED] = ["../tests/samples/styles", "../../shared/data/slips"];
const STARTS = { cat: "S", food: "S", ecco: "e", shallows: "B" };

function debug(source: string, heading: string) {
  const [, name = "", , level = "", ...more] = heading.split(" ");
  const task = { name, ...(more.length && { [`${more[0]}`]: more[1] }) };
  const rows =
    readFileSync(`../levels/${level}.txt`, "utf8").split("\n\n")[1]?.trim().split("\n") ?? [];
  const tile = STARTS[level.split("/")[0] as keyof typeof STARTS];
  const row = rows.findIndex((text) => text.includes(tile));
  const position: Cell = [row, rows[row]?.indexOf(tile) ?? 0];
  const states = name === "heuristic" ? [`${position}/1,5;3,9`] : undefined;
  return {
    opened: new Debugger(record(source, level, task, { states }), {
      height: rows.length,
      width: rows[0]?.length ?? 0,
      start: position,
    }),
    rows,
    position,
  };
}

/** Each layer that ever has something in it, as it is when it is fullest. */
function fullest(opened: Debugger) {
  const found = new Map<string, (typeof opened.layers.value)[number]>();
  const last = opened.recording.lastStep;
  for (const step of [
    ...Array.from({ length: 60 }, (_, at) => Math.floor((last * at) / 60)),
    last,
  ]) {
    opened.stepper.seek(step);
    for (const layer of opened.layers.value)
      if (layer.marks.length > (found.get(layer.name)?.marks.length ?? 0))
        found.set(layer.name, layer);
  }
  return found;
}

test.each(readdirSync(STYLES).filter((name) => name.endsWith(".py")))("%s", (file) => {
  const source = readFileSync(`${STYLES}/${file}`, "utf8");
  const [heading = "", wanted = ""] = source.split("\n");
  const { opened, rows } = debug(source, heading);
  const layers = fullest(opened);
  const expected = Array.from(
    wanted.slice(2).matchAll(/(\w.*?): (\w+)(?:, |$)/g),
    ([, name = "", kind]) => [name, kind] as const,
  );
  expect(expected.map(([name]) => [name, layers.get(name)?.kind])).toEqual(expected);
  // A search's own cells are never in a wall, as they would be if row and column were mistaken.
  const [first] = expected.map(([name]) => layers.get(name));
  expect(first?.isOnAtFirst).toBe(true);
  expect(first?.marks.filter(({ cell }) => "#".includes(rows[cell[0]]?.[cell[1]] ?? "#"))).toEqual(
    [],
  );
  expect([...layers.values()].filter(({ isOnAtFirst }) => isOnAtFirst).length).toBeLessThan(6);
});

const bfs = (loop: string) => `
def search(problem):
    queue, seen, head = [problem.start], {problem.start}, 0
    ${loop}
        for _, other, _ in problem.successors(state):
            if other not in seen:
                seen.add(other)
                queue.append(other)
        head += 1
`;

test.each([
  ["a head index", bfs("while head < len(queue):\n        state = queue[head]")],
  ["a for loop", bfs("for state in queue:")],
  ["slices", bfs("while queue:\n        state, queue = queue[0], queue[1:]")],
])("a queue that is kept with %s shows what waits, the next first", (_, source) => {
  const { opened } = debug(source, "# search on shallows/08-back-door");
  const line = source.split("\n").findIndex((text) => text.includes("head += 1")) + 1;
  const layer = (name: string) => opened.layers.value.find((each) => each.name === name);
  for (let turn = 0; turn < 12; turn++) {
    opened.runTo(line);
    const next = layer("queue")?.marks[0];
    opened.runTo(line);
    expect(next).toEqual({ cell: layer("state")?.marks[0]?.cell, label: "1" });
  }
  expect([layer("queue")?.isOnAtFirst, layer("seen")?.isOnAtFirst]).toEqual([true, true]);
});

test.for([
  [`${STYLES}/heap_with_counter.py`, "heap"],
  [`${STYLES}/solver_object.py`, "self.open"],
  [`${STYLES}/textbook_bfs.py`, "frontier"],
  [`${STYLES}/own_stack_class.py`, "todo"],
  [`${STYLES}/slotted_nodes.py`, "fringe"],
  [`${SHARED}/right-dijkstra.py`, "queue"],
  [`${SHARED}/right-astar-with-nodes.py`, "self.fringe"],
])("in %s, the cell that is numbered 1 is the next to leave", ([file = "", name], { skip }) => {
  skip(!existsSync(file), "../shared/data is not here");
  const source = readFileSync(file, "utf8");
  const { opened } = debug(source, "# search on shallows/08-back-door");
  const pop =
    source.split("\n").findLastIndex((line) => / = .*(pop\w*|open.get|fringe.get)\(/.test(line)) +
    1;
  const frontier = () => opened.layers.value.find((layer) => layer.name === name);
  opened.stride.value = "over";
  for (let turn = 0; turn < 12 && opened.runTo(pop) && !opened.stepper.isAtEnd; turn++) {
    const before = frontier()?.marks.map(({ cell }) => `${cell}`) ?? [];
    opened.step(1);
    expect(
      frontier()
        ?.marks.map(({ cell }) => `${cell}`)
        .sort(),
    ).toEqual(before.slice(1).sort());
  }
  expect(frontier()).toMatchObject({ kind: "order", isOnAtFirst: true });
});
