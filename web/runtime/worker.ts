// The engine's worker: starts Python, then passes each request to the bridge. As a shared worker
// it serves all the embeds of an origin, each with a bridge of its own.
import { type Decompress, loadDecompress } from "./decompress";
import {
  addPart,
  isFatal,
  type Python,
  type RuntimeFiles,
  startPython,
  takeSnapshot,
} from "./pyodide";

export type ToWorker =
  { files: Partial<RuntimeFiles> } | { furtherParts: ArrayBuffer[] } | { isLeaving: true } | string;
export type FromWorker =
  | { kind: "needs-files" }
  | { kind: "killed" }
  | { kind: "ready"; lock: string; isRestored: boolean }
  | { kind: "snapshot"; bytes: ArrayBuffer }
  | { kind: "failed" | "crashed" | "bug"; cause: string }
  | { kind: "reply"; json: string };

interface Client {
  onmessage: ((event: MessageEvent<ToWorker>) => void) | null;
  postMessage(message: FromWorker, options?: StructuredSerializeOptions): void;
}

const describe = (error: unknown) => (error instanceof Error ? error.message : String(error));
const clients = new Set<Client>();
/** Each file is taken from the first client to send it. */
const inbox = new EventTarget();
/** The client that sent the last of the files. It is the one to keep the snapshot. */
let supplier: Client | undefined;
let decompress: Decompress;
let python: Python | undefined;
let isRestored = false;
let partsAdded = 0;

// The browser does not report a killed worker. So the worker holds a lock for as long as it lives,
// and the page learns of its death by getting that lock.
const lock = `mazework worker ${Math.random()}`;
navigator.locks?.request(lock, () => new Promise(() => {})).catch(() => {});

function tellAll(message: FromWorker): void {
  for (const client of clients) client.postMessage(message);
}

function end(message: FromWorker): void {
  close(); // First, so that a client that starts again gets a new worker.
  tellAll(message);
}

function arrivalOf<Name extends keyof RuntimeFiles>(name: Name): Promise<RuntimeFiles[Name]> {
  return new Promise((resolve) =>
    inbox.addEventListener(name, (event) => resolve((event as CustomEvent).detail), { once: true }),
  );
}

async function start(): Promise<void> {
  const files = {
    script: arrivalOf("script"),
    snapshot: arrivalOf("snapshot"),
    wasm: arrivalOf("wasm"),
    parts: arrivalOf("parts"),
  };
  decompress = await loadDecompress();
  ({ python, isRestored } = await startPython(files, decompress, "mazework.bridge"));
  tellAll({ kind: "ready", lock, isRestored });
  // The snapshot is taken before the first request. A later one would include someone's play.
  const bytes = !isRestored && "caches" in self && takeSnapshot(python);
  if (bytes) supplier?.postMessage({ kind: "snapshot", bytes }, { transfer: [bytes] });
}

function serve(client: Client): void {
  let bridge: (((request: string) => string) & { destroy(): void }) | undefined;
  function answer(request: string): void {
    try {
      bridge ??= python?.pyimport("mazework.bridge").Bridge();
      client.postMessage({ kind: "reply", json: bridge?.(request) as string });
    } catch (error) {
      client.postMessage({ kind: isFatal(error) ? "crashed" : "bug", cause: describe(error) });
      if (isFatal(error)) end({ kind: "killed" });
    }
  }
  client.onmessage = ({ data }) => {
    if (typeof data === "string") {
      answer(data);
    } else if ("isLeaving" in data) {
      clients.delete(client);
      bridge?.destroy();
    } else if ("furtherParts" in data) {
      for (const part of data.furtherParts.slice(partsAdded))
        addPart(python as Python, decompress(part));
      partsAdded = Math.max(partsAdded, data.furtherParts.length);
    } else {
      for (const [name, detail] of Object.entries(data.files))
        inbox.dispatchEvent(new CustomEvent(name, { detail }));
      if (data.files.parts) supplier ??= client;
    }
  };
  clients.add(client);
  if (python) client.postMessage({ kind: "ready", lock, isRestored });
  else if (!supplier) client.postMessage({ kind: "needs-files" });
}

start().catch((error) => end({ kind: "failed", cause: describe(error) }));
if ("onconnect" in self)
  self.onconnect = ({ ports: [port] }: MessageEvent) => serve(port as MessagePort);
else serve(self as unknown as Client);
