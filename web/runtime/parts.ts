import type { Download } from "./download";
import { inflate } from "./inflate";

/** These use more of the standard library than the tools come with. */
const NEED_THE_LIBRARY = ["decode", "figure"];

/** The further parts of Python's zip file that an operation needs, in order. Null if it needs none. */
export type PartsFor = (op: string) => Promise<ArrayBuffer[]> | null;

export function partsLoader(download: Download): PartsFor {
  let tools: Promise<ArrayBuffer> | null = null;
  return (op) => {
    if (PLAY_OPERATIONS.includes(op)) return null;
    tools ??= download(RUNTIME.tools).then(inflate);
    tools.catch(() => {
      tools = null; // So that the next request tries the download again.
    });
    const library = NEED_THE_LIBRARY.includes(op) ? [download(RUNTIME.library).then(inflate)] : [];
    return Promise.all([tools, ...library]);
  };
}
