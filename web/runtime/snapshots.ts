// The memory of a Python that has just started, kept on this device so that the next starts sooner.
// Any of this may fail: there may be no Cache API, no permission or no room. Python then starts cold.
import { packMemory } from "./snapshot-format";

type SnapshotKind = "engine" | "sandbox";

const CACHE = `mazework snapshots ${new URL(".", import.meta.url)}`;
/** So that saving does not delay the first moves. */
const SAVE_DELAY_MS = 1000;

function addressOf(kind: SnapshotKind): string {
  const build = Object.values(RUNTIME).map(({ file }) => file);
  return new URL(`snapshot/${build.join("+")}/${kind}`, import.meta.url).href;
}

export async function loadSnapshot(kind: SnapshotKind): Promise<Blob | null> {
  try {
    const kept = await caches.match(addressOf(kind), { cacheName: CACHE });
    return kept ? await kept.blob() : null;
  } catch {
    return null;
  }
}

export function saveSnapshot(kind: SnapshotKind, memory: ArrayBuffer): void {
  async function save(): Promise<void> {
    const cache = await caches.open(CACHE);
    const current = [addressOf("engine"), addressOf("sandbox")];
    for (const { url } of await cache.keys()) if (!current.includes(url)) await cache.delete(url);
    await cache.put(addressOf(kind), new Response(packMemory(memory)));
    performance.mark(`mazework:${kind}-snapshot`);
  }
  setTimeout(() => save().catch(() => {}), SAVE_DELAY_MS);
}
