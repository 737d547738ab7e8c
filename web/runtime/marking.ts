// Runs one student's Python under Deno, for judge/isolations/wasm.py, which describes the protocol.
// Each run starts from a clean snapshot of Python. By then Deno has no permission left.
import { loadDecompress } from "./decompress";
import {
  boot,
  limitMemory,
  loadPyodideUnderDeno,
  type Python,
  pollForInterrupts,
  rewinding,
} from "./pyodide";

declare const Deno: {
  args: string[];
  readFileSync(path: string): Uint8Array<ArrayBuffer>;
  stdin: { readSync(into: Uint8Array): number | null };
  stdout: { writeSync(bytes: Uint8Array): number };
  permissions: { revokeSync(permission: { name: "read" }): void };
  cpuUsage(): { user: number; system: number };
  exit(status: number): never;
};

interface Run {
  main: string;
  /** Each name, and its bytes in base 64. */
  files: [string, string][];
  seconds: number;
  megabytes: number;
}

const NEWLINE = 10;
const FOLDER = "/work";
const CRASHED = 128 + 11;
const CALLS_BETWEEN_CLOCK_READS = 4096;
const deno = Deno; // Pyodide must not find it.
const encoder = new TextEncoder();
const decoder = new TextDecoder();

function write(bytes: Uint8Array): void {
  for (let at = 0; at < bytes.length; ) at += deno.stdout.writeSync(bytes.subarray(at));
}

const tell = (news: string | number) => write(encoder.encode(`\0${JSON.stringify(news)}\n`));

/** The judge's lines. One that begins with a zero byte is for us, and not for the program. */
class Input {
  private readonly buffer = new Uint8Array(1 << 16);
  private waiting = this.buffer.subarray(0, 0);

  /** At most that many bytes, and never past the end of a line. */
  private take(most: number): Uint8Array {
    this.peek();
    const taken = this.waiting.subarray(
      0,
      Math.min(most, this.waiting.indexOf(NEWLINE) + 1 || most),
    );
    this.waiting = this.waiting.subarray(taken.length);
    return taken;
  }

  private peek(): number | undefined {
    if (!this.waiting.length)
      this.waiting = this.buffer.subarray(0, deno.stdin.readSync(this.buffer) ?? deno.exit(0));
    return this.waiting[0];
  }

  /** For the program. Its input ends where ours begins. */
  read = (into: Uint8Array): number => {
    const taken = this.peek() === 0 ? [] : this.take(into.length);
    into.set(taken);
    return taken.length;
  };

  nextRun(): Run {
    for (;;) {
      let line = "";
      while (!line.endsWith("\n")) line += decoder.decode(this.take(this.buffer.length));
      if (line.startsWith("\0{")) return JSON.parse(line.slice(1));
    }
  }
}

function processorSeconds(): number {
  const { user, system } = deno.cpuUsage();
  return (user + system) / 1e6;
}

function connect(python: Python, input: Input): void {
  const printed = new TextDecoder();
  const writing = (send: (bytes: Uint8Array) => void) => ({
    write(bytes: Uint8Array): number {
      send(bytes);
      return bytes.length;
    },
  });
  python.setStdin({ read: input.read });
  python.setStdout(writing(write));
  python.setStderr(writing((bytes) => tell(printed.decode(bytes, { stream: true }))));
}

/** Each run has a new folder, so it finds nothing that the last one wrote there. */
function writeFiles({ FS }: Python, files: Run["files"]): void {
  FS.chdir("/");
  FS.unmount(FOLDER);
  FS.mount(FS.filesystems.MEMFS, {}, FOLDER);
  FS.chdir(FOLDER);
  for (const [name, content] of files) {
    FS.mkdirTree(`${FOLDER}/${name}`.replace(/\/[^/]*$/, ""));
    FS.writeFile(
      name,
      Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0)),
    );
  }
}

async function runAll(python: Python): Promise<never> {
  const input = new Input();
  let calls = 0;
  let deadline = 0;
  let mostBytes = 0;
  connect(python, input);
  limitMemory(() => mostBytes);
  python.FS.mkdirTree(FOLDER);
  python.FS.mount(python.FS.filesystems.MEMFS, {}, FOLDER);
  // The judge cannot send a signal. This comes just after it has found the program to be late.
  pollForInterrupts(python, () => {
    const isLate = ++calls % CALLS_BETWEEN_CLOCK_READS === 0 && processorSeconds() > deadline;
    if (isLate) deadline = Number.POSITIVE_INFINITY;
    return isLate;
  });
  const run = rewinding(python);
  for (;;) {
    const { main, files, seconds, megabytes } = input.nextRun();
    writeFiles(python, files);
    [deadline, mostBytes] = [processorSeconds() + seconds, megabytes * 2 ** 20];
    tell(processorSeconds());
    try {
      const path = JSON.stringify(`${FOLDER}/${main}`);
      await run(`from mazework.student.process.child import main; main(${path})`);
      tell(1);
    } catch (error) {
      tell((error as { status?: number }).status ?? CRASHED);
    }
  }
}

async function serve(): Promise<void> {
  const file = deno.readFileSync;
  const wasm = WebAssembly.compile(file("python.wasm"));
  const library = Promise.resolve(file("library.zip").buffer);
  loadPyodideUnderDeno(decoder.decode(file("pyodide.js")));
  const [imports] = deno.args;
  if (imports) {
    const python = await boot(wasm, library, { _makeSnapshot: true });
    python.runPython(imports);
    write(python.makeMemorySnapshot());
    deno.exit(0);
  }
  const snapshot = file("snapshot.bin");
  deno.permissions.revokeSync({ name: "read" });
  await runAll(await boot(wasm, library, { _loadSnapshot: snapshot }));
}

/** The judge's Python may be too old to read the page's compressed files. */
async function writeDecompressed(path: string): Promise<void> {
  const decompress = await loadDecompress();
  write(decompress(deno.readFileSync(path).buffer));
}

const [command, path] = deno.args;
await (command === "decompress" && path ? writeDecompressed(path) : serve());
