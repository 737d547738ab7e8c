import { type Engine, InputError } from "../runtime/engine";
import type { Cell } from "../runtime/protocol";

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
  engine: Engine,
  text: string,
  isWanted: () => boolean,
): Promise<Finding | null> {
  let finding: Finding | null = null;
  while (!finding && isWanted()) {
    finding = await engine.call("check", { text }).catch((error) => {
      if (!(error instanceof InputError)) throw error;
      return { ...error.details, ok: false };
    });
  }
  return finding;
}
