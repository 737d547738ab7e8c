// The big files are compressed with Zstandard. Browsers cannot be asked to decode that, so each
// worker carries the decoder from zstddec. That package's own loader fetches it from a data URL,
// which the sandbox's security policy refuses.

interface Decoder {
  memory: WebAssembly.Memory;
  malloc(size: number): number;
  ZSTD_findDecompressedSize(from: number, size: number): bigint;
  ZSTD_decompress(to: number, room: number, from: number, size: number): number;
}

export const DAMAGED_FILE = "damaged-python-file";

export type Decompress = (compressed: ArrayBuffer) => Uint8Array<ArrayBuffer>;

export async function loadDecompress(): Promise<Decompress> {
  const gzipped = Uint8Array.from(atob(ZSTD_DECODER), (byte) => byte.charCodeAt(0));
  const stream = new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"));
  const module = await WebAssembly.compile(await new Response(stream).arrayBuffer());
  return (compressed) => decompress(module, new Uint8Array(compressed));
}

/** Each file has a new instance, since an instance's memory never shrinks. */
function decompress(module: WebAssembly.Module, compressed: Uint8Array): Uint8Array<ArrayBuffer> {
  const imports = { env: { emscripten_notify_memory_growth() {} } };
  const decoder = new WebAssembly.Instance(module, imports).exports as unknown as Decoder;
  const from = decoder.malloc(compressed.length);
  new Uint8Array(decoder.memory.buffer).set(compressed, from);
  const size = Number(decoder.ZSTD_findDecompressedSize(from, compressed.length));
  const to = size > 0 && decoder.malloc(size);
  if (!to || decoder.ZSTD_decompress(to, size, from, compressed.length) !== size)
    throw new Error(DAMAGED_FILE);
  return new Uint8Array(decoder.memory.buffer, to, size);
}

/** A big file, from its pieces. */
export function joined(parts: Uint8Array[]): ArrayBuffer {
  const whole = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole.buffer;
}
