// The page's state on the real engine, with a Python process in place of the worker.
import { execFileSync, spawn } from "node:child_process";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { signal } from "@preact/signals";
import { createNanoEvents } from "nanoevents";
import { onTestFinished, vi } from "vitest";
import { Engine, type StartTransport } from "../runtime/engine";
import type { RunEvent, TaskJson } from "../runtime/protocol";
import { Recording } from "../state/debug/recording";
import { Play } from "../state/play";
import type { Puzzle } from "../state/puzzle";
import type { Services } from "../state/services";
import { openSavedWork } from "../storage/saved-work";
import { Store } from "../storage/store";

export const CAT = "#######\n#S+a#E#\n####_a#\n#######\n";
export const ECCO = "~~~~~~\ne~#~~t\n~~#~~~\n~S#~~~\n";
export const CAT_WIN = "E E TELEPORT N";

const PYTHON = resolve("../.venv", process.platform === "win32" ? "Scripts" : "bin", "python");
const ENVIRONMENT = { env: { ...process.env, PYTHONPATH: resolve("../engine") } };
const SERVE = `
import sys
from mazework.bridge import Bridge
bridge = Bridge()
for line in sys.stdin:
    try:
        print(bridge(line), flush=True)
    except Exception as error:
        print("!" + repr(error), flush=True)
`;
const CATALOGUE = `
import json
from mazework import read_level
from mazework.publish.catalogue import catalogue
print(json.dumps(catalogue({"cat/one": read_level(${JSON.stringify(CAT)}), "ecco/one": read_level(${JSON.stringify(ECCO)})})))
`;
const catalogue = JSON.parse(`${execFileSync(PYTHON, ["-c", CATALOGUE], ENVIRONMENT)}`);

const RUN_JOB = `
import json, sys, time
from mazework import read_level
from mazework.bridge import sandbox
from mazework.debugger import run
job, out = json.load(sys.stdin), sys.stdout
vars(run).update(job.pop("limits"))
job["level"] = str(read_level(job["level"]))
sandbox.run(json.dumps(job), lambda event: print(event, file=out), time.monotonic)
`;

/** A program's recording, made by a Python process in place of the sandbox. */
export function record(
  source: string,
  level: string,
  task: TaskJson,
  more: object = {},
): Recording {
  const input = JSON.stringify({
    kind: "record",
    source,
    level,
    task,
    seed: 0,
    limits: {},
    ...more,
  });
  const lines = execFileSync(PYTHON, ["-c", RUN_JOB], { ...ENVIRONMENT, input, maxBuffer: 1e9 });
  const events: RunEvent[] = `${lines}`
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return new Recording(events.flatMap((event) => (event[0] === "chunk" ? [event[1]] : [])));
}

/** Stands in for localStorage. */
export class MemoryStorage {
  readonly items = new Map<string, string>();
  /** In characters. */
  quota = Infinity;
  get size() {
    return [...this.items.values()].join("").length;
  }
  get length() {
    return this.items.size;
  }
  key = (index: number) => [...this.items.keys()][index] ?? null;
  getItem = (key: string) => this.items.get(key) ?? null;
  removeItem = (key: string) => void this.items.delete(key);
  setItem(key: string, text: string) {
    const growth = text.length - (this.items.get(key)?.length ?? 0);
    if (growth > 0 && this.size + growth > this.quota)
      throw new DOMException("Full", "QuotaExceededError");
    this.items.set(key, text);
  }
}

export function newStorage(backend = new MemoryStorage()) {
  const warnings: string[] = [];
  const store = new Store({
    backend: () => backend,
    prefix: "test:",
    warn: (w) => warnings.push(w),
  });
  return { saved: openSavedWork(store), backend, warnings };
}

/** A page's services. Two that are given one backend are two tabs. */
export function newTab(backend?: MemoryStorage) {
  const processes: ReturnType<typeof spawn>[] = [];
  const startProcess: StartTransport = (listener) => {
    const python = spawn(PYTHON, ["-X", "utf8", "-c", SERVE], ENVIRONMENT);
    processes.push(python);
    python.stdin.on("error", () => {});
    python.on("spawn", () => listener({ kind: "ready" }));
    python.on("exit", (_, signal) => signal === "SIGKILL" && listener({ kind: "killed" }));
    createInterface(python.stdout).on("line", (json) =>
      listener(json.startsWith("!") ? { kind: "bug", cause: json } : { kind: "reply", json }),
    );
    return { send: (request) => python.stdin.write(`${request}\n`), stop: () => python.kill() };
  };
  onTestFinished(() => {
    for (const python of processes) python.kill();
  });
  const storage = newStorage(backend);
  const engine = new Engine(startProcess, () => null);
  const services = {
    engine,
    engineForSolving: () => engine,
    engineVersion: "test",
    catalogue,
    saved: storage.saved,
    events: createNanoEvents(),
    isVisible: signal(true),
    isStrict: false,
  } satisfies Services;
  services.engine.start();
  return { ...services, ...storage, processes };
}

export async function openPlay(services: Services, puzzle: Partial<Puzzle> = {}): Promise<Play> {
  const play = new Play({ key: "one", text: CAT, ...puzzle }, services);
  await play.opened;
  return play;
}

export async function makeMoves(play: Play, moves: string): Promise<void> {
  for (const word of moves.split(" ")) await play.move(word);
}

export const until = (condition: () => unknown) =>
  vi.waitUntil(condition, { timeout: 20_000, interval: 5 });
