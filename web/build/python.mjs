// Packs the engine and the standard library, by running pack.py in Pyodide. main.mjs ships the result.
// The one argument is the folder of the installed charset_normalizer package.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/packages/mazework", resolve("../engine/mazework"));
pyodide.mountNodeFS("/packages/charset_normalizer", resolve(process.argv[2] ?? ""));
pyodide.runPython(await readFile("build/pack.py", "utf8"));

await mkdir(".packed", { recursive: true });
for (const [name, archive] of pyodide.runPython("pack()").toJs()) {
  // Compressed as a whole: that is smaller, and the browser inflates faster than Python does.
  await writeFile(`.packed/${name}`, gzipSync(archive));
}
