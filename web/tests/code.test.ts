import { expect, onTestFinished, test, vi } from "vitest";
import type { RunOutcome } from "../runtime/program-run";
import type { ProgramJob } from "../runtime/protocol";
import type { SandboxRunner } from "../runtime/sandbox-runner";
import { CodeState } from "../state/code";
import { CAT, CAT_WIN, newTab, until } from "./support";

const SMALL = "#####\n#S_E#\n#####\n";

/** Here a program is just its moves. It has no lines to record, and every search finds SMALL. */
function openCode(recordingEnd: RunOutcome["end"] = {}) {
  const run = async ({ kind, source }: ProgramJob) => ({
    log: {
      lines: source.split(" "),
      output: "",
      chunks: [],
      messages: [],
      tried: 1,
      failing: kind === "shrink" ? [SMALL] : [],
    },
    end: kind === "record" ? recordingEnd : {},
  });
  const runner = { run, stop: vi.fn(), release: vi.fn(), prepareSpare: vi.fn(), close: vi.fn() };
  const code = new CodeState(
    { text: CAT },
    { name: "play" },
    newTab(),
    runner as unknown as SandboxRunner,
    { matches: true },
  );
  onTestFinished(code.close);
  function write(source: string): void {
    code.written.value = { program: { source }, key: "cat" };
  }
  async function press(action: () => unknown) {
    action();
    await until(() => !code.queue.activity.value);
    return code.shown.value;
  }
  return { code, write, press };
}

test("a verdict is out of date beside other code, and searches begin from that code", async () => {
  const { code, write, press } = openCode();
  write(CAT_WIN);
  const won = await press(() => code.run());
  expect([won?.result.passed, code.isOutOfDate(won)]).toEqual([true, false]);
  write("E");
  expect(code.isOutOfDate(won)).toBe(true);
  const small = await press(() => code.findFailure(false));
  expect(small).toMatchObject({ source: "E", puzzle: { text: SMALL }, result: { passed: false } });
  expect(code.solutionPath.value).toBeNull();
  write(CAT_WIN);
  const back = await press(code.backToOrigin);
  expect(back).toMatchObject({ source: CAT_WIN, puzzle: { text: CAT }, result: { passed: true } });
  expect(code.origin.value).toBeNull();
});

test.each([
  [{}, "No line of the program ran"],
  [{ cause: "crashed" }, "could not be recorded"],
] as const)("a run with no recording says why: %o", async (end, words) => {
  const { code, write, press } = openCode(end);
  write("E");
  await press(() => code.run());
  expect(code.recordingNote.value).toContain(words);
});
