// The agent plays a level a few moves at a time, so that a play's own requests can go in between.
import { type Engine, InputError } from "../runtime/engine";
import type { Cell, ReviewJson } from "../runtime/protocol";
import { peekRecord } from "../runtime/record";
import type { Services } from "./services";

async function letAgentFinish({ engineForSolving }: Services, level: string): Promise<Engine> {
  const engine = engineForSolving(level);
  let isDone = false;
  while (!isDone) isDone = await engine.call("advance_agent", { level });
  return engine;
}

export async function parOf(services: Services, level: string): Promise<number | null> {
  return (await letAgentFinish(services, level)).call("par", { level });
}

export async function reviewOf(services: Services, record: string): Promise<ReviewJson | null> {
  const engine = await letAgentFinish(services, peekRecord(record)?.level ?? "");
  return engine.call("review", { record });
}

/** What the engine's check found, or why the text could not be read. */
export interface Finding {
  ok: boolean;
  reason: string;
  cell: Cell | null;
  line?: number | null;
  column?: number | null;
  warnings?: { reason: string }[];
}

/** The engine checks a few moves at a time. Null if the answer stopped being wanted meanwhile. */
export async function checkLevel(
  { engineForSolving }: Services,
  text: string,
  isWanted: () => boolean,
): Promise<Finding | null> {
  const engine = engineForSolving(text);
  let finding: Finding | null = null;
  while (!finding && isWanted()) {
    finding = await engine.call("check", { text }).catch((error) => {
      if (!(error instanceof InputError)) throw error;
      return { ...error.details, ok: false };
    });
  }
  return finding;
}
