// A Python's memory as it is kept: a checksum, and then its words without the zeros at the end.
// It is a Blob, since a browser passes one of those to another process without copying it.

/** FNV-1a, a word at a time. The sandbox has no `crypto.subtle`. */
function checksumOf(words: Int32Array): number {
  let sum = 0x811c9dc5 | 0;
  for (let at = 0; at < words.length; at++)
    sum = Math.imul(sum ^ (words[at] as number), 0x01000193);
  return sum;
}

export function packMemory(memory: ArrayBuffer): Blob {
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
