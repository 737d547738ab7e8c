import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";

/**
 * The archives that pack.py makes.
 * @returns {Promise<Uint8Array[]>}
 */
export async function packPython() {
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  pyodide.mountNodeFS("/engine", resolve("../engine"));
  pyodide.runPython(await readFile("build/pack.py", "utf8"));
  // Compressed as a whole: that is smaller, and the browser inflates faster than Python does.
  return Array.from(pyodide.runPython("pack()").toJs(), (archive) => gzipSync(archive));
}
