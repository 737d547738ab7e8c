// The engine's worker: starts Python, then passes each request to the bridge. As a shared worker
// it serves all the embeds of an origin, each with a bridge of its own.
import { isFatal, type Python, type RuntimeFiles, replaceLibrary, startPython } from "./pyodide";

export type ToWorker = RuntimeFiles | { library: ArrayBuffer } | { isLeaving: true } | string;
export type FromWorker =
  | { kind: "needs-files" }
  | { kind: "killed" }
  | { kind: "ready"; lock: string }
  | { kind: "failed" | "crashed" | "bug"; cause: string }
  | { kind: "reply"; json: string };

interface Client {
  onmessage: ((event: MessageEvent<ToWorker>) => void) | null;
  postMessage(message: FromWorker): void;
}

const describe = (error: unknown) => (error instanceof Error ? error.message : String(error));
const clients = new Set<Client>();
let starting: Promise<void> | undefined;
let python: Python | undefined;
let hasLibrary = false;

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

async function start(files: RuntimeFiles): Promise<void> {
  const started = await startPython(files);
  started.pyimport("mazework.bridge");
  python = started;
  tellAll({ kind: "ready", lock });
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
    } else if ("library" in data) {
      if (python && !hasLibrary) replaceLibrary(python, data.library);
      hasLibrary = true;
    } else {
      starting ??= start(data).catch((error) => end({ kind: "failed", cause: describe(error) }));
    }
  };
  clients.add(client);
  if (python) client.postMessage({ kind: "ready", lock });
  else if (!starting) client.postMessage({ kind: "needs-files" });
}

if ("onconnect" in self)
  self.onconnect = ({ ports: [port] }: MessageEvent) => serve(port as MessagePort);
else serve(self as unknown as Client);
