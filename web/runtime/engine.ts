import { signal } from "@preact/signals";
import type { PartsFor } from "./download";
import { engineTranslations, language } from "./language";
import type {
  FileText,
  InputErrorJson,
  OpenArguments,
  Operations,
  Reply,
  TaskJson,
} from "./protocol";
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

/** One byte over the engine's limit is enough for it to refuse a file by name. */
const MAX_FILE_BYTES = 2 * 1024 * 1024 + 1;
const MOVES = ["move", "travel"];

type EngineState =
  { phase: "loading"; fraction: number } | { phase: "ready" } | { phase: "failed"; cause: string };

/** The engine could not read what it was given. */
export class InputError extends Error {
  constructor(readonly details: InputErrorJson) {
    super(details.reason);
  }
}

interface PendingRequest {
  json: string;
  parts?: ArrayBuffer[];
  resolve(reply: Reply): void;
  reject(error: Error): void;
}

/** The page's client of the bridge. Requests wait for Python, and outlive a worker that dies. */
export class Engine {
  readonly state = signal<EngineState>({ phase: "loading", fraction: 0 });
  /** How many moves the player has made while Python loads. */
  readonly movesWaiting = signal(0);
  /** How to open each session again, in a new worker. */
  readonly openSessions = new Map<string, OpenArguments>();
  /** Whether its Python also serves other embeds. */
  isShared = false;
  private transport: Transport | null = null;
  private pending: PendingRequest[] = [];

  constructor(
    private readonly startTransport: StartTransport,
    readonly partsFor: PartsFor,
  ) {}

  start(): void {
    if (this.transport) return;
    this.state.value = { phase: "loading", fraction: 0 };
    this.transport = this.startTransport((event) => this.receive(event));
  }

  /** Frees the worker's memory, unless it is busy or shared. `start` takes up every session again. */
  suspend(): void {
    if (!this.isReady || this.pending.length || this.isShared) return;
    this.stop({ phase: "loading", fraction: 0 });
  }

  /** Whether a reply is on its way. */
  get isBusy(): boolean {
    return this.pending.length > 0 && this.isReady;
  }

  async call<Op extends keyof Operations>(
    op: Op,
    args: Operations[Op]["arguments"],
  ): Promise<Operations[Op]["result"]> {
    return (await this.request(op, args)).value as Operations[Op]["result"];
  }

  /** The engine decodes, so that the page reads every encoding that the command line does. */
  async readFile(file: Blob, is_program = false): Promise<FileText> {
    const bytes = new Uint8Array(await file.slice(0, MAX_FILE_BYTES).arrayBuffer());
    const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    return this.call("decode", { data, is_program });
  }

  /** Untyped: use `call`, or a `RemoteSession`. */
  async request(op: string, args: object): Promise<Reply> {
    const loading = this.partsFor(op, (args as { task?: TaskJson }).task);
    const parts = loading ? await loading : undefined; // A play's requests keep their order.
    if (!this.isReady && MOVES.includes(op)) this.movesWaiting.value = this.movesWaiting.peek() + 1;
    return new Promise((resolve, reject) => {
      const json = JSON.stringify({ op, language, ...args });
      this.pending.push({ json, parts, resolve, reject });
      if (this.isReady) this.transport?.send(json, parts);
    });
  }

  private get isReady(): boolean {
    return this.state.peek().phase === "ready";
  }

  private receive(event: TransportEvent): void {
    switch (event.kind) {
      case "loading":
        this.state.value = { phase: "loading", fraction: event.fraction };
        break;
      case "ready":
        this.isShared = !!event.isShared;
        this.sendPending();
        break;
      case "reply":
        this.settle(JSON.parse(event.json));
        break;
      case "bug":
        this.pending.shift()?.reject(new Error(event.cause));
        break;
      case "crashed":
        // This request is not sent again, since it would crash the next worker too.
        this.pending.shift()?.reject(new Error(event.cause));
        this.restart();
        break;
      case "killed":
        this.restart();
        break;
      case "failed":
        this.stop({ phase: "failed", cause: event.cause });
    }
  }

  private sendPending(): void {
    const sendFirst = (request: object) =>
      this.pending.unshift({ json: JSON.stringify(request), resolve() {}, reject() {} });
    for (const [session, args] of this.openSessions) {
      sendFirst({ op: "open", language, session, ...args });
    }
    if (engineTranslations) sendFirst({ op: "add_language", translations: engineTranslations });
    for (const { json, parts } of this.pending) this.transport?.send(json, parts);
    this.movesWaiting.value = 0;
    this.state.value = { phase: "ready" };
  }

  private settle(reply: Reply): void {
    const request = this.pending.shift();
    if (reply.error) request?.reject(new InputError(reply.error));
    else request?.resolve(reply);
  }

  private restart(): void {
    this.stop({ phase: "loading", fraction: 0 });
    this.start();
  }

  private stop(state: EngineState): void {
    this.transport?.stop();
    this.transport = null;
    this.state.value = state;
  }
}

/** On a larger map even one of an agent's moves may take long enough to be felt. */
const LONGEST_SHARED_TEXT = 6000;
const IDLE_MS = 30_000;

/** Chooses the engine for par or a check. A large level gets a Python of its own for a while. */
export function solvingEngines(usual: Engine, spare: Engine): (level: string) => Engine {
  let timer = 0;
  return (level) => {
    if (level.length <= LONGEST_SHARED_TEXT) return usual;
    spare.start();
    clearInterval(timer);
    timer = setInterval(() => spare.suspend(), IDLE_MS);
    return spare;
  };
}

/** Wraps `job` so that calls made while it runs cause just one more run, and never a backlog. */
export function latestOnly(job: () => Promise<void>): () => Promise<void> {
  let isRunning = false;
  let isWanted = false;
  return async () => {
    isWanted = true;
    if (isRunning) return;
    isRunning = true;
    try {
      while (isWanted) {
        isWanted = false;
        await job();
      }
    } finally {
      isRunning = false;
    }
  };
}
