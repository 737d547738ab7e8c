import type { FromWorker } from "./worker";

export type TransportEvent =
  | Exclude<FromWorker, { kind: "ready" | "needs-files" | "snapshot" }>
  | { kind: "ready"; isShared?: boolean }
  | { kind: "loading"; fraction: number };

/** A running Python that takes requests, and replies to them in order. */
export interface Transport {
  /** `parts` have modules that start-up leaves out, and that this request needs. */
  send(request: string, parts?: ArrayBuffer[]): void;
  stop(): void;
}

/** The page uses a worker. Tests use a process, and so need no browser. */
export type StartTransport = (listener: (event: TransportEvent) => void) => Transport;
