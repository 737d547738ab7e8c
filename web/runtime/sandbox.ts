import { describeFailure, nothingHappenedFor } from "./download";
import { t } from "./language";
import type { DiagnosisJob, ExpressionJob, ProgramJob } from "./protocol";
import type { FromSandbox } from "./sandbox-worker";
import { loadSnapshot, saveSnapshot } from "./snapshots";

export type SandboxJob = ProgramJob | DiagnosisJob | ExpressionJob;

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' blob: 'wasm-unsafe-eval'; worker-src blob:";
const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
const address = (code) => URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
onmessage = ({ data: { workerScript, ...files }, ports }) => {
  const interruptUrl = address("");
  self.worker = new Worker(address(workerScript));
  worker.onerror = () => parent.postMessage("blocked", "*");
  worker.postMessage({ ...files, interruptUrl }, [files.wasm, ...files.parts, ...ports]);
  onmessage = () => URL.revokeObjectURL(interruptUrl);
};
parent.postMessage("running", "*");
</script>`;
const START_MS = 30_000;
/** After the frame has loaded, how long its script has to show that it was allowed to run. */
const SCRIPT_MS = 2000;
const BLOCKED = t(
  "the server's security policy blocks the sandbox. The teachers' guide gives the policy that it needs.",
);

/** One disposable Python. It can reach neither the site's storage nor the network. */
export class Sandbox {
  readonly ready: Promise<void>;
  onMessage: (message: FromSandbox) => void = () => {};
  private readonly frame = document.createElement("iframe");
  private readonly channel = new MessageChannel();
  private readonly listening = new AbortController();

  /** `files` are the worker's script, Pyodide's, its WebAssembly and its library. They are copied in. */
  constructor(files: Promise<ArrayBuffer[]>) {
    const { frame } = this;
    frame.sandbox.add("allow-scripts");
    frame.hidden = true;
    frame.srcdoc = FRAME;
    this.ready = new Promise((resolve, reject) => {
      const fail = (cause: string) => reject(new Error(cause));
      Promise.all([files, loadSnapshot("sandbox"), this.frameScript(fail)]).then(
        ([[workerScript, script, wasm, ...parts], snapshot]) => {
          setTimeout(() => fail(nothingHappenedFor(START_MS)), START_MS);
          const { port1, port2 } = this.channel;
          port1.onmessage = ({ data }: MessageEvent<Exclude<FromSandbox, string>>) => {
            port1.onmessage = (event) => this.onMessage(event.data);
            if (data.kind !== "ready") return fail(describeFailure(`${data.cause}`));
            // Only from this first message, which is sent before any program has run.
            if (data.snapshot) saveSnapshot("sandbox", data.snapshot);
            performance.mark("mazework:sandbox", {
              detail: { isRestored: !!snapshot && !data.snapshot },
            });
            resolve();
          };
          const message = {
            workerScript,
            script: { bytes: script },
            snapshot,
            wasm,
            parts,
            wantsSnapshot: isSecureContext,
          };
          frame.contentWindow?.postMessage(message, "*", [port2]);
        },
        reject,
      );
    });
    document.body.append(frame);
  }

  /** Resolves when the frame's script is running. The page's own policy applies to it too. */
  private frameScript(fail: (cause: string) => void): Promise<void> {
    return new Promise((resolve) => {
      let isRunning = false;
      const onMessage = ({ source, data }: MessageEvent) => {
        if (source !== this.frame.contentWindow) return;
        if (data === "blocked") return fail(BLOCKED);
        isRunning = true;
        resolve();
      };
      addEventListener("message", onMessage, { signal: this.listening.signal });
      this.frame.onload = () => setTimeout(() => isRunning || fail(BLOCKED), SCRIPT_MS);
    });
  }

  run(job: SandboxJob): void {
    this.channel.port1.postMessage(JSON.stringify(job));
  }

  /** Asks the program to stop and say where it was. The sandbox is of no use afterwards. */
  interrupt(): void {
    this.frame.contentWindow?.postMessage("interrupt", "*");
  }

  destroy(): void {
    this.channel.port1.close();
    this.listening.abort();
    this.frame.remove();
  }
}
