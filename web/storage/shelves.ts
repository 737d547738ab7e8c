import type { View } from "../runtime/protocol";
import { Shelf } from "./store";

/** The play in progress on each level. */
export const plays = new Shelf<{ record: string }>(
  "play",
  (data) => typeof data.record === "string",
);

/** How the latest play looked, so that a reload can paint it before Python is up. Only a cache. */
export const snapshots = new Shelf<{ key: string; engine: string; view: View }>(
  "snapshot",
  () => true,
);
