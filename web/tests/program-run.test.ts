import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ProgramRun } from "../runtime/program-run";
import type { RunEvent } from "../runtime/protocol";
import type { FromSandbox } from "../runtime/sandbox-worker";

const MOVE: RunEvent = ["sent", ["E"]];
const END: RunEvent = ["end", null];

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

async function start(ready = Promise.resolve()) {
  const sandbox = { ready, run: vi.fn(), interrupt: vi.fn(), onMessage(_: FromSandbox) {} };
  const run = new ProgramRun(
    sandbox,
    { kind: "judge", seed: 0, source: "", level: "", task: { name: "play" } },
    10,
  );
  await vi.advanceTimersByTimeAsync(0);
  const emit = (event: RunEvent) => sandbox.onMessage(JSON.stringify(event));
  return { run, sandbox, emit };
}

test("a run that ends and returns leaves its sandbox fit for the next", async () => {
  const { run, sandbox, emit } = await start();
  emit(MOVE);
  emit(["print", "after one"]);
  emit(END);
  sandbox.onMessage({ kind: "done" });
  const { log, end, canReuseSandbox } = await run.outcome;
  expect([log.output, end, canReuseSandbox]).toEqual(["after one", { stated: null }, true]);
});

test("one that has won but never returns is not called late", async () => {
  const { run, emit } = await start();
  emit(END);
  await vi.runAllTimersAsync();
  expect(await run.outcome).toMatchObject({ end: { stated: null }, canReuseSandbox: false });
  expect((await run.outcome).end.cause).toBeUndefined();
});

test("at the time limit it is interrupted, and later moves do not count", async () => {
  const { run, sandbox, emit } = await start();
  await vi.advanceTimersByTimeAsync(9999);
  emit(MOVE);
  expect(sandbox.interrupt).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  emit(MOVE);
  await vi.runAllTimersAsync();
  const { log, end } = await run.outcome;
  expect([sandbox.interrupt.mock.calls.length, log.lines.length, end.cause]).toEqual([
    1,
    1,
    "timeout",
  ]);
});

test("Stop before the sandbox is ready runs nothing", async () => {
  let becomeReady = () => {};
  const { run, sandbox } = await start(new Promise((ready) => (becomeReady = ready)));
  run.interrupt("stopped");
  becomeReady();
  await vi.runAllTimersAsync();
  expect([(await run.outcome).end.cause, sandbox.run.mock.calls]).toEqual(["stopped", []]);
});

test("a sandbox that cannot start says why", async () => {
  const { run } = await start(Promise.reject(new Error("No file.")));
  expect((await run.outcome).end).toEqual({ cause: "not-started", detail: "No file." });
});
