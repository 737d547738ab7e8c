// Filled in by build/main.mjs.
declare const RUNTIME: Record<
  "worker" | "wasm" | "python" | "sandbox" | "library",
  import("./download").Asset
>;
declare const IS_DEVELOPMENT: boolean;
declare const PYODIDE_INFO: import("pyodide").Lockfile["info"];

declare module "pyodide/pyodide.asm.mjs" {
  const create: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  export default create;
}
