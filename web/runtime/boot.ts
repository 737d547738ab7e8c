import "./classic-worker";
import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

const NOWHERE = "file:///pyodide/";

export interface RuntimeFiles {
  wasm: ArrayBuffer;
  python: ArrayBuffer;
}

/**
 * Starts Python in a worker, from files that the page has fetched.
 *
 * Left to fetch for itself, the loader wants fixed file names and a correct type for `.wasm`, and
 * never settles if either is wrong. So its two requests are answered from here.
 */
export async function boot({ wasm, python }: RuntimeFiles): Promise<PyodideAPI> {
  const inflating = new Blob([python]).stream().pipeThrough(new DecompressionStream("gzip"));
  const archive = new Response(inflating);
  const module = await WebAssembly.compile(wasm);
  return new Promise((resolve, reject) => {
    globalThis.fetch = async () => archive;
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
