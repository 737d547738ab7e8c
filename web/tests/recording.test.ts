import { expect, test } from "vitest";
import { Debugger } from "../state/debug/debugger";
import { latestEntries, Moment, withWholeTuples } from "../state/debug/moment";
import type { Recording } from "../state/debug/recording";
import { record } from "./support";

const MAP = { height: 1, width: 3, start: [0, 0] } as const;
const recorded = (source: string, limits = {}) =>
  record(source, "e~t", { name: "play" }, { limits });
const inFunction = (...lines: string[]) =>
  `def find_path(maze):\n${lines.map((line) => `    ${line}\n`).join("")}`;

function variables(recording: Recording, step: number): Record<string, string> {
  const moment = new Moment(recording, step);
  const named = recording
    .stackAt(step)
    .reverse()
    .flatMap(({ frame }) => [...moment.named(frame)]);
  return Object.fromEntries(named.map(([name, value]) => [name, moment.brief(value, 1e9)]));
}

const CHANGES = [
  ...[
    "a.append(n)",
    "a.insert(1, n)",
    "a and a.pop()",
    "a and a.pop(0)",
    "a.sort()",
    "a.reverse()",
    "a += [n, n]",
  ],
  ...[
    "a[1:3] = [n]",
    "del a[:1]",
    "n in a and a.remove(n)",
    "heapq.heappush(a, n)",
    "a and heapq.heappop(a)",
  ],
  ...[
    "bisect.insort(a, n)",
    "rng.shuffle(a)",
    "a.extend(q)",
    "if a: a[-1] += n",
    "if a: a[0], a[-1] = a[-1], a[0]",
  ],
  ...["q.appendleft(n)", "q.append(n)", "q and q.popleft()", "q.rotate(1)", "q and q.pop()"],
  ...["s.add((n, 1))", "s.discard((n, 1))", "s -= {(n, 1)}", "s.update([(n, 1)])", "s and s.pop()"],
  ...[
    "d[n] = [n]",
    "d.pop(n, 0)",
    "d.setdefault(n, []).append(1)",
    "d.update({n: []})",
    "d[n * 1.0] = []",
  ],
  ...[
    "if n in d: del d[n]",
    "if n in d: d[n] += [2]",
    "d and d.popitem()",
    "e[n].append(n)",
    "e[n]",
  ],
  ...["o.x = n", "o.y += [n]", "o.y.append(n)", "setattr(o, 'x', n)", "bump()"],
];

test("after any run of changes, each value is what Python says it is", () => {
  let seed = 1;
  function pick(count: number): number {
    seed = (seed * 48271) % 2147483647;
    return seed % count;
  }
  const show =
    "shown = json.dumps([a, [*q], sorted(s), [*d.values()], [*e.items()], o.x, o.y, total])";
  const steps = Array.from({ length: 700 }, () => [
    `n = ${pick(6)}`,
    `${CHANGES[pick(CHANGES.length)]}`,
    show,
  ]);
  const source = [
    "import bisect, collections, heapq, json, random",
    "class O:\n    __slots__ = 'x', 'y'",
    "total = 0\ndef bump():\n    global total\n    total += 1",
    inFunction(
      "a, q, s, d, o, rng = [], collections.deque(maxlen=4), set(), {}, O(), random.Random(1)",
      "e, o.x, o.y = collections.defaultdict(list), 0, []",
      ...steps.flat(),
    ),
  ].join("\n");
  const recording = recorded(source);
  const lines = source.split("\n");
  let compared = 0;
  for (let step = 0; step < recording.lastStep; step++) {
    if (!lines[recording.lineAt(step) - 1]?.includes("shown =")) continue;
    const moment = new Moment(recording, step);
    const named = new Map(recording.stackAt(step).flatMap(({ frame }) => [...moment.named(frame)]));
    const plain = (value: number): unknown =>
      recording.kind(value) === "number" ? moment.number(value) : moment.items(value).map(plain);
    const [of, pairs] = [
      (name: string) => named.get(name) as number,
      (name: string) => [...moment.contents(named.get(name) as number).entries()],
    ];
    const o = moment.named(of("o"));
    const ours = [
      ...[plain(of("a")), plain(of("q")), (plain(of("s")) as number[][]).sort()],
      ...[pairs("d").map(([, item]) => plain(item)), pairs("e").map((pair) => pair.map(plain))],
      ...[plain(o.get("x") as number), plain(o.get("y") as number), plain(of("total"))],
    ];
    const shown = new Moment(recording, step + 1)
      .named(recording.stepFrames[step] as number)
      .get("shown");
    expect(ours, lines[recording.lineAt(step) - 2]).toEqual(
      JSON.parse(recording.text(shown as number)),
    );
    compared++;
  }
  expect(compared).toBe(700);
});

const NESTED = `def twice(n):
    doubled = 2 * n
    return doubled
${inFunction("for a in range(2):", "    for b in range(2):", "        x = twice(b)", "    print(a)", "return [(0, 0), (0, 1), (0, 2)]")}`;

test.each([
  ["line", [5, 5, 6, 6, 7, 2, 3, 6]],
  ["over", [5, 5, 6, 6, 7, 6, 7, 8]],
  ["loop", [5, 5, 5]],
  ["move", [5, 9, 9]],
] as const)("stepping by %s goes both ways through the same places", (stride, lines) => {
  const opened = new Debugger(recorded(NESTED), MAP);
  opened.stride.value = stride;
  const steps = lines.map((_, at) => {
    if (at) opened.step(1);
    return opened.stepper.step.value;
  });
  expect(steps.map(opened.recording.lineAt)).toEqual(lines);
  opened.step(-1);
  expect(opened.stepper.step.value).toBe(steps.at(-2));
});

test("the stack, the output and the moves are those of the moment", () => {
  const opened = new Debugger(recorded(NESTED), MAP);
  const { recording, stepper } = opened;
  for (const line of [8, 3]) opened.runTo(line);
  const stack = recording
    .stackAt(stepper.step.value)
    .map(({ frame, line }) => `${recording.text(frame)} ${line}`);
  expect([stack.slice(0, 2), opened.output.value, opened.moves.value]).toEqual([
    ["twice 3", "find_path 7"],
    "0\n",
    0,
  ]);
  stepper.seek(recording.lastStep);
  expect([opened.output.value, opened.moves.value, opened.runTo(1)]).toEqual(["0\n1\n", 2, false]);
});

test("a student's own repr and eq are never called, and many locals are all there", () => {
  const names = Array.from({ length: 30 }, (_, at) => `v${at}`);
  const source = `class Loud:
    def __repr__(self): print("repr")
    def __eq__(self, other): print("eq")
${inFunction(`${names.join(" = ")} = [Loud()]`, "v0.insert(0, Loud())", "del v1")}`;
  const recording = recorded(source);
  const last = variables(recording, recording.lastStep);
  expect([recording.eventsOf("print"), last.v29, last.v1]).toEqual([
    [],
    "[Loud(), Loud()]",
    undefined,
  ]);
});

const LIMITS = { MAX_STEPS: 400, LAST_STEPS: 100, COUNTING_SECONDS: 0.2 };

test("a long run keeps its start and its end", () => {
  const recording = recorded(
    inFunction(
      "seen = []",
      "for n in range(5000):",
      "    seen.append(n)",
      "    if n % 1000 == 0: print(n)",
    ),
    LIMITS,
  );
  expect(recording.lastStep).toBeLessThan(520);
  expect(recording.eventsOf("gap")[0]?.[3][0]).toBeGreaterThan(14_000);
  expect(variables(recording, 3).seen).toBe("[]");
  expect(variables(recording, recording.lastStep).seen).toMatch(/^\[0, 1, 2, .*, 4999\]$/);
  expect(
    recording
      .eventsOf("print")
      .map(([, , text]) => text)
      .join(""),
  ).toBe("0\n1000\n2000\n3000\n4000\n");
});

test("a loop that never ends is stopped, even if it swallows everything", () => {
  const recording = recorded(
    inFunction("n = 0", "while True:", "    try: n += 1", "    except: pass"),
    LIMITS,
  );
  expect(Number(variables(recording, recording.lastStep).n)).toBeGreaterThan(1000);
});

test("a bad mark is a warning", () => {
  const recording = recorded(`from mazework import mark\n${inFunction("mark(None)")}`);
  const printed = recording.eventsOf("print").map((event) => event[2]);
  expect(printed.join("")).toBe("mark() needs a (row, col), not None\n");
});

test("a mapping that is no dict is recorded, with each change as it is made", () => {
  const costs = "class Costs(collections.UserDict):\n    def __missing__(self, key): return 9\n";
  const body = inFunction("big = [*range(99)]", "costs = Costs()", "costs[1] = costs[2]", "pass");
  const recording = recorded(`import collections\n${costs}${body}`);
  expect(variables(recording, recording.lastStep - 1).costs).toBe("Costs(data={1: 9})");
});

test("endless mutual recursion ends on one of its lines", () => {
  const calls = "def a(n):\n    b(n + 1)\ndef b(n):\n    a(n + 1)\n";
  const recording = recorded(calls + inFunction("a(0)"));
  expect([2, 4]).toContain(recording.lineAt(recording.lastStep));
});

test("a long dictionary is watched by its newest entries, and the one that has just changed", () => {
  const recording = recorded(
    inFunction("d = {(n, n): n for n in range(9)}", "d[0, 0] = 5", "pass"),
  );
  const now = new Moment(recording, recording.lastStep - 1);
  const value = now.named(recording.stackAt(now.step)[0]?.frame ?? -1).get("d") as number;
  const shown = latestEntries(now, now.step - 1, value) as string;
  expect(shown).toBe("{… 9 in all, (7, 7): 7, (8, 8): 8, (0, 0): 5}");
  expect(withWholeTuples(shown).split(" ")).toContain("(7,\u00a07):");
});
