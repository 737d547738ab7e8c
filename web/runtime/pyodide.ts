// Every use that the page makes of Pyodide's internals. It runs in a worker.
//
// To upgrade Pyodide, change its version in package.json and NOTICES.md, and then check each of
// these. The test that fails if one has broken is in brackets.
//
// 1. The loader refuses a classic worker only by looking for `importScripts`. (test_start.py)
// 2. It gets the standard library by one `fetch`, and the WebAssembly by `instantiateStreaming`.
//    (test_start.py)
// 3. The standard library is one zip file, first on `sys.path`. build/pack.py relies on this too,
//    and on Pyodide's own modules reading their docstrings. (test_editor.py, opening a file)
// 4. An exception from Python has a `type`, and a fatal error has none. (test_code.py, "fatal")
// 5. The interrupt buffer is read only as `buffer[0]`. (test_code.py, Stop)
// 6. Memory grows through `WebAssembly.Memory.prototype.grow`. (test_code.py, "memory")
//
// Then run `python3 build.py test-system`, for Firefox and WebKit, and `build.py bench startup`.
// If Python's minor version has changed, change it in the docs too.
import type { PyodideAPI } from "pyodide";

declare function importScripts(url: string): void;

const UNUSED_URL = "file:///pyodide/";
const WASM_PAGE_BYTES = 64 * 1024;
const SIGINT = 2;

export type Python = PyodideAPI;

export interface RuntimeFiles {
  wasm: ArrayBuffer;
  /** An archive from build/pack.py, gzipped. */
  python: ArrayBuffer;
}

/** The worker's `importScripts`, which `startPython` hides. */
export const loadScript = importScripts.bind(globalThis);

/**
 * Starts Python from files that the page has fetched.
 *
 * Left to fetch for itself, the loader wants fixed file names and a correct type for `.wasm`, and
 * never settles if either is wrong. So its two requests are answered from here.
 */
export async function startPython({ wasm, python }: RuntimeFiles): Promise<Python> {
  const inflating = new Blob([python]).stream().pipeThrough(new DecompressionStream("gzip"));
  const archive = new Response(inflating);
  const compiling = WebAssembly.compile(wasm);
  // The loader looks for this as it is imported, so the imports must come after. Both are bundled.
  Object.defineProperty(globalThis, "importScripts", { value: undefined });
  const [{ loadPyodide }, { default: createPyodideModule }, module] = await Promise.all([
    import("pyodide"),
    import("pyodide/pyodide.asm.mjs"),
    compiling,
  ]);
  return new Promise((resolve, reject) => {
    globalThis.fetch = async () => archive;
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject);
      return { module, instance: await instance };
    };
    loadPyodide({
      indexURL: UNUSED_URL,
      packageBaseUrl: UNUSED_URL,
      lockFileContents: { info: PYODIDE_INFO, packages: {} },
      createPyodideModule,
      env: { PYTHONHASHSEED: "0" }, // So that a recording goes through a set as the judged run did.
    }).then(resolve, reject);
  });
}

/** Puts a larger zip file in place of the pruned standard library that Python started with. */
export function replaceLibrary(python: Python, zip: ArrayBuffer): void {
  const path = python.runPython("import sys; next(p for p in sys.path if p.endswith('.zip'))");
  python.FS.writeFile(path, new Uint8Array(zip));
  python.runPython("import importlib; importlib.invalidate_caches()");
}

/** Whether an error from a call into Python has killed the interpreter. */
export const isFatal = (error: unknown): boolean => !(error instanceof Error && "type" in error);

/** Raises KeyboardInterrupt in Python whenever `shouldInterrupt`, which is called very often. */
export function pollForInterrupts(python: Python, shouldInterrupt: () => boolean): void {
  const buffer = { get: () => (shouldInterrupt() ? SIGINT : 0), set() {} };
  python.setInterruptBuffer(Object.defineProperty({}, 0, buffer) as Int32Array);
}

/** Makes Python raise MemoryError past that size. Returns a test of whether the limit was hit. */
export function limitMemory(mostBytes: number): () => boolean {
  let isExhausted = false;
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (pages) {
    isExhausted = this.buffer.byteLength + pages * WASM_PAGE_BYTES > mostBytes;
    if (isExhausted) throw new RangeError("No memory");
    return grow.call(this, pages);
  };
  return () => isExhausted;
}
