import "./classic-worker";
import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

const NOWHERE = "file:///pyodide/";

/**
 * Starts Python in a worker from files that are already on their way.
 *
 * Left to fetch for itself, the loader wants fixed file names and a correct type for `.wasm`, and
 * never settles if either is wrong. So its two requests are answered from here.
 */
export async function boot(
  wasm: Promise<WebAssembly.Module>,
  python: Promise<ArrayBuffer>,
): Promise<PyodideAPI> {
  const [module, archive] = await Promise.all([wasm, python]);
  return new Promise((resolve, reject) => {
    globalThis.fetch = async () => new Response(archive);
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject);
      return { module, instance: await instance };
    };
    loadPyodide({
      indexURL: NOWHERE,
      packageBaseUrl: NOWHERE,
      lockFileContents: { info: PYODIDE_INFO, packages: {} },
      createPyodideModule,
    }).then(resolve, reject);
  });
}
