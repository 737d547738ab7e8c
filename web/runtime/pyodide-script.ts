// Pyodide's own scripts, as a file apart, so that it can be shipped compressed. pyodide.ts loads it.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

const pyodideScript = { loadPyodide, createPyodideModule };
export type PyodideScript = typeof pyodideScript;
Object.assign(globalThis, { pyodideScript });
