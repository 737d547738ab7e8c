import { IS_GUEST } from "../site/setting";

export interface Asset {
  file: string;
  size: number;
}

const SHARED_CACHE = `mazework runtime ${new URL(".", import.meta.url)}`;

/** Fetches a file, counting its bytes. Every way to fail ends in an error that names the file. */
export async function downloadBytes(
  asset: Asset,
  onBytes: (count: number) => void = () => {},
): Promise<ArrayBuffer> {
  // The embeds on a page take turns, so that the first fetches for them all. Where these means are
  // missing or blocked, the browser's own cache has to do.
  const cache = IS_GUEST && (await openSharedCache().catch(() => null));
  if (!cache) return fetchBytes(asset, onBytes);
  const url = new URL(asset.file, import.meta.url);
  return navigator.locks.request(url.href, async () => {
    const kept = await cache.match(url).then((response) => response?.arrayBuffer());
    if (kept) onBytes(kept.byteLength);
    const bytes = kept ?? (await fetchBytes(asset, onBytes));
    if (!kept) await cache.put(url, new Response(bytes)).catch(() => {});
    return bytes;
  });
}

/** Holding only this version's files. */
async function openSharedCache(): Promise<Cache> {
  await navigator.locks.query();
  const cache = await caches.open(SHARED_CACHE);
  for (const request of await cache.keys()) {
    if (!Object.values(RUNTIME).some(({ file }) => request.url.endsWith(file)))
      cache.delete(request);
  }
  return cache;
}

async function fetchBytes(asset: Asset, onBytes: (count: number) => void): Promise<ArrayBuffer> {
  const fail = (why: string): never => {
    throw new Error(`assets/${asset.file} ${why}`);
  };
  const response = await fetch(new URL(asset.file, import.meta.url)).catch(() =>
    fail("could not be fetched. Is the connection down?"),
  );
  if (!response.ok || !response.body) {
    return fail(`is missing: the server answered ${response.status}.`);
  }
  const reader = response.body.getReader();
  const bytes = new Uint8Array(asset.size);
  let received = 0;
  for (;;) {
    const { value } = await reader.read().catch(() => fail("was cut off. Is the connection down?"));
    if (!value) break;
    if (received + value.length <= asset.size) bytes.set(value, received);
    received += value.length;
    onBytes(value.length);
  }
  if (received !== asset.size) fail(`is damaged: it has ${received} bytes, not ${asset.size}.`);
  return bytes.buffer;
}
