// Filled in by build/main.mjs.
declare const RUNTIME: Record<
  "worker" | "sandbox" | "script" | "plainScript" | "wasm" | "python" | "tools" | "library",
  import("./download").Asset
>;
/** Those that need neither `tools` nor `library`. */
declare const PLAY_OPERATIONS: string[];
declare const IS_DEVELOPMENT: boolean;
/** WebAssembly, gzipped and in base 64. */
declare const ZSTD_DECODER: string;
declare const PYODIDE_INFO: import("pyodide").Lockfile["info"];

declare module "pyodide/pyodide.asm.mjs" {
  const create: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  export default create;
}
