import type { FromSandbox } from "./sandbox-worker";

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' blob: 'wasm-unsafe-eval'; worker-src blob:";
const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
const address = (code) => URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
onmessage = ({ data: { script, wasm, python }, ports }) => {
  const interruptUrl = address("");
  self.worker = new Worker(address(script));
  worker.postMessage({ wasm, python, interruptUrl }, [wasm, python, ...ports]);
  onmessage = () => URL.revokeObjectURL(interruptUrl);
};
</script>`;
const TIMEOUT_MS = 60_000;

/** One disposable Python. It can reach neither the site's storage nor the network. */
export class Sandbox {
  readonly ready: Promise<void>;
  onMessage: (message: FromSandbox) => void = () => {};
  private readonly frame = document.createElement("iframe");
  private readonly channel = new MessageChannel();

  /** `files` are the worker's script, the WebAssembly and the library. They are copied in. */
  constructor(files: Promise<ArrayBuffer[]>) {
    const { frame, channel } = this;
    frame.sandbox.add("allow-scripts");
    frame.hidden = true;
    frame.srcdoc = FRAME;
    const loaded = new Promise((resolve) => frame.addEventListener("load", resolve));
    document.body.append(frame);
    this.ready = Promise.all([files, loaded]).then(
      ([[script, wasm, python]]) =>
        new Promise((resolve, reject) => {
          const timer = setTimeout(() => reject(new Error("it took over a minute.")), TIMEOUT_MS);
          channel.port1.onmessage = ({ data }: MessageEvent<{ kind: string; cause?: string }>) => {
            clearTimeout(timer);
            channel.port1.onmessage = (event) => this.onMessage(event.data);
            if (data.kind !== "ready") return reject(new Error(data.cause));
            performance.mark("mazework:sandbox");
            resolve();
          };
          frame.contentWindow?.postMessage({ script, wasm, python }, "*", [channel.port2]);
        }),
    );
    this.ready.catch(() => {}); // Nobody awaits a spare yet. The run that takes it sees the error.
  }

  run(source: string, level: string): void {
    this.channel.port1.postMessage({ source, level });
  }

  /** Asks the program to stop and say where it was. The sandbox is of no use afterwards. */
  interrupt(): void {
    this.frame.contentWindow?.postMessage("interrupt", "*");
  }

  destroy(): void {
    this.channel.port1.close();
    this.frame.remove();
  }
}
