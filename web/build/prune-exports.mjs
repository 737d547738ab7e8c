// Pyodide's script gives a name to each of CPython's 5,000 exports, for packages written in C. We load
// none. Without the names that nothing uses, the script is a third shorter, and quicker to start.
import { readFile } from "node:fs/promises";

const NAMING = /\b(\w+)=Module\["\1"\]=wasmExports\["\w+"\](\.value>>>0)?;/g;
/** Besides the script itself, these may use a name. */
const USERS = ["node_modules/pyodide/pyodide.mjs", "runtime/pyodide.ts"];

/** @param {string} script */
async function pruned(script) {
  const users = await Promise.all(USERS.map((path) => readFile(path, "utf8")));
  /** @type {Map<string, number>} */
  const mentions = new Map();
  for (const [word] of [script.replace(NAMING, ""), ...users].join(" ").matchAll(/\w+/g))
    mentions.set(word, (mentions.get(word) ?? 0) + 1);
  // One mention is the name's declaration.
  return script.replace(NAMING, (naming, name) => (mentions.get(name) === 1 ? "" : naming));
}

/** @type {import("esbuild").Plugin} */
export const pruneExports = {
  name: "prune-exports",
  setup(build) {
    build.onLoad({ filter: /pyodide\.asm\.mjs$/ }, async ({ path }) => ({
      contents: await pruned(await readFile(path, "utf8")),
    }));
  },
};
