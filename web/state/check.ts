import { InputError } from "../runtime/engine";
import type { Cell } from "../runtime/protocol";
import type { Services } from "./services";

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
