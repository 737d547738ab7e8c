// Zstandard, for the big files. runtime/decompress.ts decodes them.
import { createHash } from "node:crypto";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { promisify } from "node:util";
import { constants, gzipSync, zstdCompress } from "node:zlib";

const CACHE = "node_modules/.compressed";

/**
 * The highest level takes seconds, so the latest result for each name and level is kept.
 * @param {string} name
 * @param {Uint8Array} content
 * @param {number} level
 */
export async function compress(name, content, level) {
  const folder = `${CACHE}/${name}-${level}`;
  const path = `${folder}/${createHash("sha256").update(content).digest("hex")}`;
  const kept = await readFile(path).catch(() => null);
  if (kept) return kept;
  const params = {
    [constants.ZSTD_c_compressionLevel]: level,
    [constants.ZSTD_c_checksumFlag]: 1,
  };
  const compressed = await promisify(zstdCompress)(content, {
    params,
    pledgedSrcSize: content.length,
  });
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { recursive: true });
  await writeFile(`${path}.part`, compressed); // So that a build that is stopped leaves no half.
  await rename(`${path}.part`, path);
  return compressed;
}

/** The decoder's WebAssembly, gzipped and in base 64. zstddec has it as a string in its script. */
export async function decoder() {
  const script = await readFile("node_modules/zstddec/dist/zstddec.mjs", "utf8");
  const [wasm] = /AGFzbQ[\w+/=]+/.exec(script) ?? [];
  if (!wasm) throw new Error("zstddec no longer has its WebAssembly in its script");
  return gzipSync(Buffer.from(wasm, "base64"), { level: 9 }).toString("base64");
}
