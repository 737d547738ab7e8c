// The memory of a Python that has just started, kept on this device so that the next starts sooner.
// Any of this may fail: there may be no Cache API, no permission or no room. Python then starts cold.

type SnapshotKind = "engine" | "sandbox";

/** A function, since workers import this file too, and have no `import.meta.url`. */
const cacheName = () => `mazework snapshots ${new URL(".", import.meta.url)}`;
/** So that saving does not delay the first moves. */
const SAVE_DELAY_MS = 1000;

function addressOf(kind: SnapshotKind): string {
  const build = Object.values(RUNTIME).map(({ file }) => file);
  return new URL(`snapshot/${build.join("+")}/${kind}`, import.meta.url).href;
}

export async function loadSnapshot(kind: SnapshotKind): Promise<Blob | null> {
  try {
    const kept = await caches.match(addressOf(kind), { cacheName: cacheName() });
    return kept ? await kept.blob() : null;
  } catch {
    return null;
  }
}

export function saveSnapshot(kind: SnapshotKind, memory: ArrayBuffer): void {
  async function save(): Promise<void> {
    const cache = await caches.open(cacheName());
    const current = [addressOf("engine"), addressOf("sandbox")];
    for (const { url } of await cache.keys()) if (!current.includes(url)) await cache.delete(url);
    await cache.put(addressOf(kind), new Response(packMemory(memory)));
    performance.mark(`mazework:${kind}-snapshot`);
  }
  setTimeout(() => save().catch(() => {}), SAVE_DELAY_MS);
}

/** FNV-1a, a word at a time. The sandbox has no `crypto.subtle`. */
function checksumOf(words: Int32Array): number {
  let sum = 0x811c9dc5 | 0;
  for (let at = 0; at < words.length; at++)
    sum = Math.imul(sum ^ (words[at] as number), 0x01000193);
  return sum;
}

/**
 * A checksum, and then the memory's words without the zeros at the end. It is a Blob, since a
 * browser passes one of those to another process without copying it.
 */
function packMemory(memory: ArrayBuffer): Blob {
  const words = new Int32Array(memory);
  let length = words.length;
  while (length && !words[length - 1]) length--;
  const used = words.subarray(0, length);
  return new Blob([new Int32Array([checksumOf(used)]), used]);
}

/** Rejects if it is damaged: such memory might start well, and give wrong answers later. */
export async function unpackMemory(packed: Blob): Promise<Uint8Array> {
  const words = new Int32Array(await packed.arrayBuffer());
  if (checksumOf(words.subarray(1)) !== words[0]) throw new Error("The snapshot is damaged");
  return new Uint8Array(words.buffer, 4); // A new Python's memory already has the zeros.
}
