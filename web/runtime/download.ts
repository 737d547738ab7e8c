// Fetching Python's files, and saying why that or starting from them failed.
import { DAMAGED_FILE, joined } from "./decompress";
import { t, tn } from "./language";
import type { TaskJson } from "./protocol";

export interface Asset {
  file: string;
  size: number;
  /** The files that it is cut into, in order. Each name ends with `file`. */
  pieces?: Asset[];
}

/** How long a download may go without a byte. */
export const STALL_MS = 10_000;
/** With two, the line is not idle between one piece and the next. */
const PIECES_AT_ONCE = 2;
const SHARED_CACHE = `mazework runtime ${new URL(".", import.meta.url)}`;

/** Fetches a file, counting its bytes. Every way to fail ends in an error that names the file. */
export type Download = (asset: Asset, onBytes?: (count: number) => void) => Promise<ArrayBuffer>;

/** With a service worker the files are on this device, and taking turns would only delay them. */
export const isSiteCached = (): boolean => !!navigator.serviceWorker?.controller;

export const download: Download = (asset, onBytes = () => {}) =>
  inPieces(asset, (piece) => downloadFile(piece, onBytes));

/** For embeds. Those on a page take turns, so that the first fetches for them all. */
export const downloadShared: Download = async (asset, onBytes = () => {}) => {
  // Where locks or caches are missing or blocked, the browser's own cache has to do.
  const cache = await openSharedCache().catch(() => null);
  if (!cache) return download(asset, onBytes);
  return inPieces(asset, async (piece) => {
    const url = new URL(piece.file, import.meta.url);
    return navigator.locks.request(url.href, async () => {
      const kept = await cache.match(url).then((response) => response?.arrayBuffer());
      if (kept) onBytes(kept.byteLength);
      const bytes = kept ?? (await downloadFile(piece, onBytes));
      if (!kept) await cache.put(url, new Response(bytes)).catch(() => {});
      return bytes;
    });
  });
};

async function inPieces(asset: Asset, get: (piece: Asset) => Promise<ArrayBuffer>) {
  const getting: Promise<ArrayBuffer>[] = [];
  for (const piece of asset.pieces ?? [asset]) {
    const turn = isSiteCached() ? undefined : getting.at(-PIECES_AT_ONCE);
    getting.push(Promise.resolve(turn).then(() => get(piece)));
  }
  return joined((await Promise.all(getting)).map((bytes) => new Uint8Array(bytes)));
}

/** Opens the cache, and drops the files of other versions from it. */
async function openSharedCache(): Promise<Cache> {
  await navigator.locks.query();
  const cache = await caches.open(SHARED_CACHE);
  for (const request of await cache.keys()) {
    if (!Object.values(RUNTIME).some(({ file }) => request.url.endsWith(file)))
      cache.delete(request);
  }
  return cache;
}

async function downloadFile(asset: Asset, onBytes: (count: number) => void): Promise<ArrayBuffer> {
  // A stalled request is abandoned, or a retry would only queue up behind it.
  const stalled = new AbortController();
  let timer = 0;
  function expectBytes(): void {
    clearTimeout(timer);
    timer = setTimeout(() => stalled.abort(), STALL_MS);
  }
  const file = `assets/${asset.file}`;
  const fail = (cause: string): never => {
    throw new Error(
      stalled.signal.aborted
        ? t("{file} has stopped arriving. Is the connection down?", { file })
        : cause,
    );
  };
  expectBytes();
  const response = await fetch(new URL(asset.file, import.meta.url), {
    signal: stalled.signal,
  }).catch(() => fail(t("{file} could not be fetched. Is the connection down?", { file })));
  if (!response.ok || !response.body) {
    return fail(
      t("{file} is missing: the server answered {status}.", { file, status: response.status }),
    );
  }
  const reader = response.body.getReader();
  const bytes = new Uint8Array(asset.size);
  let received = 0;
  for (;;) {
    expectBytes();
    const { value } = await reader
      .read()
      .catch(() => fail(t("{file} was cut off. Is the connection down?", { file })));
    if (!value) break;
    if (received + value.length <= asset.size) bytes.set(value, received);
    received += value.length;
    onBytes(value.length);
  }
  clearTimeout(timer);
  if (received !== asset.size)
    fail(
      tn(
        "{file} is damaged: it has {count} byte, not {size}.",
        "{file} is damaged: it has {count} bytes, not {size}.",
        received,
        { file, size: asset.size },
      ),
    );
  return bytes.buffer;
}

/** Why Python did not start. A worker has no language, so for our own fault it sends a code. */
export const describeFailure = (cause: string): string =>
  cause.endsWith(DAMAGED_FILE) ? t("one of Python's files is damaged.") : cause;

export const nothingHappenedFor = (ms: number): string =>
  tn("nothing happened for {count} second.", "nothing happened for {count} seconds.", ms / 1000);

/** These use more of the standard library than the tools come with. */
const NEED_THE_LIBRARY = [
  "decode",
  "figure",
  "zip_files",
  "search_graph",
  "move_node",
  "draw_graph",
  "graph_by_hand",
];

/** The further parts of Python's zip file that an operation needs, in order. Null if it needs none. */
export type PartsFor = (op: string, task?: TaskJson) => Promise<ArrayBuffer[]> | null;

export function partsLoader(download: Download): PartsFor {
  const parts = new Map<Asset, Promise<ArrayBuffer>>();
  function load(asset: Asset): Promise<ArrayBuffer> {
    const part = parts.get(asset) ?? download(asset);
    parts.set(asset, part);
    part.catch(() => parts.delete(asset)); // So that the next request tries the download again.
    return part;
  }
  return (op, task) => {
    if (PLAY_OPERATIONS.includes(op)) return null;
    // A teacher's script, or a lesson's check, may import anything.
    const needsLibrary = NEED_THE_LIBRARY.includes(op) || !!task?.script;
    return Promise.all([RUNTIME.tools, ...(needsLibrary ? [RUNTIME.library] : [])].map(load));
  };
}
