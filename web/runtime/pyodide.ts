// Every use that the page makes of Pyodide's internals. It runs in a worker.
//
// To upgrade Pyodide, change its version in package.json and NOTICES.md, and then check each of
// these. The test that fails if one has broken is in brackets.
//
// 1. The loader refuses a classic worker only by looking for `importScripts`. (test_start.py)
// 2. It gets the standard library by one `fetch`, and the WebAssembly by `instantiateStreaming`.
//    (test_start.py)
// 3. The standard library is one zip file, first on `sys.path`. build/pack.py relies on this too,
//    on Pyodide's own modules reading their docstrings, and on the loader needing no more of
//    three modules than their stand-ins have. (test_editor.py, opening a file)
// 4. An exception from Python has a `type`, and a fatal error has none. (test_code.py, "fatal")
// 5. The interrupt buffer is read only as `buffer[0]`. (test_code.py, Stop)
// 6. Memory grows through `WebAssembly.Memory.prototype.grow`. (test_code.py, "memory")
// 7. `_makeSnapshot` and `_loadSnapshot` work, which needs a heap that has not grown. (test_start.py)
// 8. The loader knows Deno and Node only by their globals, and `_module` has what `rewinding` uses.
//    (tests/engine/test_wasm.py)
// 9. Its script calls no export by a computed name, so build/prune-exports.mjs can drop those that
//    it never mentions. (test_start.py, test_code.py)
// 10. zipimport has `_get_module_code`, which build/pack.py wraps. (the build fails)
//
// Then run `python3 build.py test-system`, for Firefox and WebKit, and `build.py bench startup`.
// If Python's minor version has changed, change it in the docs too.
import type { PyodideAPI } from "pyodide";
import { type Decompress, joined } from "./decompress";
import type { PyodideScript } from "./pyodide-script";
import { unpackMemory } from "./snapshot-format";

declare const pyodideScript: PyodideScript;
declare function importScripts(url: string): void;

const UNUSED_URL = "file:///pyodide/";
const WASM_PAGE_BYTES = 64 * 1024;
const SIGINT = 2;

export type Python = PyodideAPI;

/** Python's files, in the order in which starting needs them. The buffers are still compressed. */
export interface RuntimeFiles {
  script: {
    /** Pyodide's own scripts. */
    bytes: ArrayBuffer;
    /** The same, for where a security policy refuses a script that is made from bytes. */
    url?: string;
  };
  /** The memory of an earlier Python that was started from the same files. */
  snapshot: Blob | null;
  wasm: ArrayBuffer;
  /** The first parts of the zip file from build/pack.py. */
  parts: ArrayBuffer[];
}

type ArrivingFiles = {
  [Name in keyof RuntimeFiles]: RuntimeFiles[Name] | Promise<RuntimeFiles[Name]>;
};

/** The worker's `importScripts`, which `startPython` hides. Deno has none, and needs none. */
export const loadScript = (typeof importScripts === "function" &&
  importScripts.bind(globalThis)) as typeof importScripts;

/**
 * Starts Python with `module` imported: from the snapshot or, if that is refused, from nothing.
 * Each file is put to use as it arrives.
 */
export async function startPython(files: ArrivingFiles, decompress: Decompress, module: string) {
  const wasm = Promise.resolve(files.wasm).then((bytes) => WebAssembly.compile(decompress(bytes)));
  const zip = Promise.resolve(files.parts).then((parts) => joined(parts.map(decompress)));
  // Either may fail before `boot` waits for it, which is where the failure is reported.
  for (const each of [wasm, zip]) each.catch(() => {});
  const [memory] = await Promise.all([
    Promise.resolve(files.snapshot).then((kept) => kept && unpackMemory(kept).catch(() => null)),
    Promise.resolve(files.script).then(({ bytes, url }) =>
      loadPyodideScript(decompress(bytes), url),
    ),
  ]);
  if (memory) {
    try {
      const python = await boot(wasm, zip, { _loadSnapshot: memory });
      python.runPython("import random; random.seed(); del random");
      return { python, isRestored: true };
    } catch {
      // The new snapshot will take its place.
    }
  }
  const python = await boot(wasm, zip, { _makeSnapshot: true });
  // Importing makes many objects and little garbage, so collecting meanwhile is wasted time.
  python.runPython(
    `import gc; gc.disable(); __import__("${module}"); gc.freeze(); gc.enable(); del gc`,
  );
  return { python, isRestored: false };
}

/** Only for a Python that was not restored, and has yet to do any work. */
export function takeSnapshot(python: Python): ArrayBuffer | undefined {
  try {
    return python.makeMemorySnapshot().buffer as ArrayBuffer;
  } catch {
    return undefined; // There is no memory to spare, so every start will be a cold one.
  }
}

function loadPyodideScript(script: Uint8Array<ArrayBuffer>, scriptUrl?: string): void {
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  // The loader refuses a classic worker, which it knows by this.
  Object.defineProperty(globalThis, "importScripts", { value: undefined });
  try {
    loadScript(url);
  } catch (error) {
    if (!scriptUrl) throw error;
    loadScript(scriptUrl);
  }
  URL.revokeObjectURL(url);
}

/** The same under Deno, where the loader must take this for a browser's worker, and read no files. */
export function loadPyodideUnderDeno(script: string): void {
  const disguise = {
    Deno: undefined,
    process: undefined,
    WorkerGlobalScope: Object,
    location: UNUSED_URL,
  };
  for (const [name, value] of Object.entries(disguise))
    Object.defineProperty(globalThis, name, { value });
  new Function(script)();
}

/**
 * Left to fetch for itself, the loader wants fixed file names and a correct type for `.wasm`, and
 * never settles if either is wrong. So its two requests are answered from here.
 */
export function boot(
  wasm: Promise<WebAssembly.Module>,
  zip: Promise<ArrayBuffer>,
  snapshotOptions: object,
): Promise<Python> {
  const { loadPyodide, createPyodideModule } = pyodideScript;
  return new Promise((resolve, reject) => {
    Promise.all([wasm, zip]).catch(reject);
    globalThis.fetch = async () => new Response(await zip);
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const module = await wasm;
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
      ...snapshotOptions,
    }).then(resolve, reject);
  });
}

/** Adds the next part to the end of the zip file that Python started with. */
export function addPart(python: Python, part: Uint8Array): void {
  const path = python.runPython("import sys; next(p for p in sys.path if p.endswith('.zip'))");
  python.FS.writeFile(path, part, { flags: "a" } as object);
  python.runPython(
    "for f in filter(None, sys.path_importer_cache.values()): f.invalidate_caches()",
  );
}

/** Whether an error from a call into Python has killed the interpreter. */
export const isFatal = (error: unknown): boolean => !(error instanceof Error && "type" in error);

/** Raises KeyboardInterrupt in Python whenever `shouldInterrupt`, which is called very often. */
export function pollForInterrupts(python: Python, shouldInterrupt: () => boolean): void {
  const buffer = { get: () => (shouldInterrupt() ? SIGINT : 0), set() {} };
  python.setInterruptBuffer(Object.defineProperty({}, 0, buffer) as Int32Array);
}

/** Makes Python raise MemoryError past that size. Returns a test of whether the limit was hit. */
export function limitMemory(mostBytes: () => number): () => boolean {
  let isExhausted = false;
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (pages) {
    isExhausted = this.buffer.byteLength + pages * WASM_PAGE_BYTES > mostBytes();
    if (isExhausted) throw new RangeError("No memory");
    return grow.call(this, pages);
  };
  return () => isExhausted;
}

interface Internals {
  HEAPU8: Uint8Array;
  stackSave(): number;
  stackRestore(pointer: number): void;
  stringToNewUTF8(text: string): number;
  _PyRun_SimpleString(code: number): number;
}

/**
 * Gives a function that runs code, and then puts Python's memory and its open files back as they now
 * are. That takes a thirtieth of the time that a new Python does, and works even after a crash.
 */
export function rewinding(python: Python): (code: string) => Promise<void> {
  const module = (python as unknown as { _module: Internals })._module;
  const memory = module.HEAPU8.slice();
  const stack = module.stackSave();
  // Pyodide's own `runPython` would give up on this Python at the first exit. `promising` runs it on
  // a stack of its own, which can be larger than the system allows a thread.
  const { promising } = WebAssembly as unknown as { promising<T>(call: T): T };
  const run = promising(module._PyRun_SimpleString);
  return async (code) => {
    try {
      await run(module.stringToNewUTF8(code));
    } finally {
      module.HEAPU8.set(memory);
      module.stackRestore(stack);
      (python.FS as unknown as { streams: unknown[] }).streams.length = 0;
      for (const name of ["stdin", "stdout", "stderr"])
        python.FS.open(`/dev/${name}`, name === "stdin" ? "r" : "w");
    }
  };
}
