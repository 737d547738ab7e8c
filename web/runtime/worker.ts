// The engine's worker: starts Python, then passes each request to the bridge. As a shared worker
// it serves all the embeds of an origin, each with a bridge of its own.
import {
  addPart,
  isFatal,
  loadPyodideScript,
  type Python,
  type RuntimeFiles,
  type ScriptFile,
  startPython,
  takeSnapshot,
} from "./pyodide";

export type ToWorker =
  ScriptFile | RuntimeFiles | { furtherParts: ArrayBuffer[] } | { isLeaving: true } | string;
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
let loadingScript: Promise<void> | undefined;
let starting: Promise<void> | undefined;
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

async function start(files: RuntimeFiles, client: Client): Promise<void> {
  ({ python, isRestored } = await startPython(
    files,
    loadingScript as Promise<void>,
    "mazework.bridge",
  ));
  tellAll({ kind: "ready", lock, isRestored });
  // While the first request is on its way here. Any later, and it would hold someone's play.
  const bytes = !isRestored && "caches" in self && takeSnapshot(python);
  if (bytes) client.postMessage({ kind: "snapshot", bytes }, { transfer: [bytes] });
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
    } else if ("script" in data) {
      loadingScript ??= loadPyodideScript(data);
    } else if ("furtherParts" in data) {
      for (const part of data.furtherParts.slice(partsAdded)) addPart(python as Python, part);
      partsAdded = Math.max(partsAdded, data.furtherParts.length);
    } else {
      starting ??= start(data, client).catch((error) =>
        end({ kind: "failed", cause: describe(error) }),
      );
    }
  };
  clients.add(client);
  if (python) client.postMessage({ kind: "ready", lock, isRestored });
  else if (!starting) client.postMessage({ kind: "needs-files" });
}

if ("onconnect" in self)
  self.onconnect = ({ ports: [port] }: MessageEvent) => serve(port as MessagePort);
else serve(self as unknown as Client);
