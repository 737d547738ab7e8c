// The memory of a Python that has just started, kept on this device so that the next starts sooner.
// Any of this may fail: there may be no Cache API, no permission or no room. Python then starts cold.

export type SnapshotKind = "engine" | "sandbox";

const CACHE = `mazework snapshots ${new URL(".", import.meta.url)}`;
const CHECKSUM = "Mazework-Checksum";
/** Lets the first moves be made before 30 MB are written. */
const SAVE_DELAY_MS = 1000;

function addressOf(kind: SnapshotKind): string {
  const build = Object.values(RUNTIME).map(({ file }) => file);
  return new URL(`snapshot/${build.join("+")}/${kind}`, import.meta.url).href;
}

async function checksumOf(bytes: ArrayBuffer): Promise<string> {
  return new Uint32Array(await crypto.subtle.digest("SHA-1", bytes)).join();
}

export async function loadSnapshot(kind: SnapshotKind): Promise<ArrayBuffer | undefined> {
  try {
    const response = await caches.match(addressOf(kind), { cacheName: CACHE });
    const bytes = await response?.arrayBuffer();
    // Damaged memory might start well, and give wrong answers later.
    return bytes && response?.headers.get(CHECKSUM) === (await checksumOf(bytes))
      ? bytes
      : undefined;
  } catch {
    return undefined;
  }
}

export function saveSnapshot(kind: SnapshotKind, bytes: ArrayBuffer): void {
  async function save(): Promise<void> {
    const [cache, current] = [
      await caches.open(CACHE),
      [addressOf("engine"), addressOf("sandbox")],
    ];
    for (const { url } of await cache.keys()) if (!current.includes(url)) await cache.delete(url);
    const headers = { [CHECKSUM]: await checksumOf(bytes) };
    await cache.put(addressOf(kind), new Response(bytes, { headers }));
    performance.mark(`mazework:${kind}-snapshot`);
  }
  setTimeout(() => save().catch(() => {}), SAVE_DELAY_MS);
}
