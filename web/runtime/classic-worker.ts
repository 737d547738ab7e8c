declare function importScripts(url: string): void;

export const loadScript = importScripts.bind(globalThis);

// Pyodide refuses a classic worker, which it knows by `importScripts`, only because it wants to
// import its own module. We hand it that module. This must run before Pyodide's loader does.
Object.defineProperty(globalThis, "importScripts", { value: undefined });
