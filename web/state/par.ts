// The agent plays a level a few moves at a time, so that a play's own requests can go in between.
import type { Engine } from "../runtime/engine";
import type { ReviewJson } from "../runtime/protocol";
import { peekRecord } from "../runtime/record";
import type { Services } from "./services";

async function letAgentFinish({ engineForSolving }: Services, level: string): Promise<Engine> {
  const engine = engineForSolving(level);
  for (let isDone = false; !isDone; ) isDone = await engine.call("advance_agent", { level });
  return engine;
}

export async function parOf(services: Services, level: string): Promise<number | null> {
  return (await letAgentFinish(services, level)).call("par", { level });
}

export async function reviewOf(services: Services, record: string): Promise<ReviewJson | null> {
  return (await letAgentFinish(services, peekRecord(record)?.level ?? "")).call("review", {
    record,
  });
}
