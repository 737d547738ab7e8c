// Why Python did not start. A worker has no language, so it sends a code and the page words it.
import { DAMAGED_FILE } from "./decompress";
import { t, tn } from "./language";

/** Any other cause is Python's or the browser's own. */
export const describeFailure = (cause: string): string =>
  cause.endsWith(DAMAGED_FILE) ? t("one of Python's files is damaged.") : cause;

export const nothingHappenedFor = (ms: number): string =>
  tn("nothing happened for {count} second.", "nothing happened for {count} seconds.", ms / 1000);
