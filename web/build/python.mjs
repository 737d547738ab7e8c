// Packs the engine and the standard library, by running pack.py in Pyodide. main.mjs ships the result.
// The one argument is the folder of the installed charset_normalizer package.
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { loadPyodide } from "pyodide";

const TRIAL_LIBRARY = resolve(".packed/trial.zip");

/** @param {{ stdLibURL?: string, env?: Record<string, string> }} options */
async function start(options = {}) {
  const pyodide = await loadPyodide({ ...options, env: { PYTHONHASHSEED: "0", ...options.env } });
  pyodide.mountNodeFS("/packages/mazework", resolve("../engine/mazework"));
  pyodide.mountNodeFS("/packages/charset_normalizer", resolve(process.argv[2] ?? ""));
  pyodide.runPython("import sys; sys.dont_write_bytecode = True; sys.path.insert(0, '/packages')");
  return pyodide;
}

// Bytecode keeps its line numbers but not its columns, which only mark a place in missing source.
const packer = await start({ env: { PYTHONNODEBUGRANGES: "1" } });
packer.runPython(await readFile("build/pack.py", "utf8"));
await mkdir(".packed", { recursive: true });

// A second Python, with nothing of the packer's in it, shows which files each job loads.
await writeFile(TRIAL_LIBRARY, packer.runPython("library_with_stand_ins()").toJs());
const trial = await start({ stdLibURL: TRIAL_LIBRARY });
await rm(TRIAL_LIBRARY);
/** @param {string} modules An expression for the packer. */
function filesLoadedBy(modules) {
  for (const name of packer.runPython(modules).toJs()) trial.pyimport(name);
  // A frozen module has a `__file__` too, but it comes from the WebAssembly.
  const specs = "(getattr(m, '__spec__', None) for m in sys.modules.values())";
  return trial.runPython(`[s.origin for s in ${specs} if s and s.has_location]`).toJs();
}
const files = [filesLoadedBy("FOR_PLAYING"), filesLoadedBy("engine_modules()")];
const pack = packer.runPython("pack");
for (const [name, part] of pack(...files).toJs()) await writeFile(`.packed/${name}`, part);

const names =
  "import json; from mazework.bridge import FOR_PLAYING; json.dumps([op for ops in FOR_PLAYING for op in ops])";
await writeFile(".packed/operations.json", trial.runPython(names));
