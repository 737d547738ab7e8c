import type { Chunk, MessageJson, RunEnd, RunEvent } from "./protocol";
import type { Sandbox, SandboxJob } from "./sandbox";
import type { FromSandbox } from "./sandbox-worker";

/** How long a program may take to return once it has reported its end. */
const RETURN_MS = 150;
/** How long an interrupted program has to report the line that it had reached. */
const REPORT_MS = 400;

/** What a job in the sandbox reported. */
export interface RunLog {
  /** All that the program sent to the judge. */
  lines: string[];
  output: string;
  /** Those that only some kinds of job send. */
  chunks: Chunk[];
  /** The engine's own sentences among the output and the chunks. They are in English. */
  messages: MessageJson[];
  isCutShort: boolean;
  tried: number;
  failing: string[];
  estimates: number[];
}

export interface RunOutcome {
  log: RunLog;
  end: RunEnd;
  /** False if the interpreter died, was interrupted, or may still be running the program. */
  canReuseSandbox: boolean;
}

type RunSandbox = Pick<Sandbox, "ready" | "run" | "interrupt" | "onMessage">;

/**
 * One run of one program, from waiting for its sandbox to its outcome.
 *
 * Usually the program sends its events, then an "end" event, and then the sandbox says "done". But
 * any of those may never come, so each phase has a timer that finishes the run without it.
 */
export class ProgramRun {
  readonly outcome: Promise<RunOutcome>;
  private phase: "waiting" | "running" | "interrupted" | "ended" | "finished" = "waiting";
  private readonly log: RunLog = {
    lines: [],
    output: "",
    chunks: [],
    messages: [],
    isCutShort: false,
    tried: 0,
    failing: [],
    estimates: [],
  };
  private readonly end: RunEnd = {};
  private timer = 0;
  private resolve: (outcome: RunOutcome) => void = () => {};

  constructor(
    private readonly sandbox: RunSandbox,
    job: SandboxJob,
    seconds: number,
  ) {
    this.outcome = new Promise((resolve) => {
      this.resolve = resolve;
    });
    sandbox.onMessage = (message) => this.receive(message);
    sandbox.ready.then(
      () => this.begin(job, seconds),
      (error: Error) => this.finish({ cause: "not-started", detail: error.message }),
    );
  }

  interrupt(cause: "stopped" | "timeout"): void {
    if (this.phase === "waiting") this.finish({ cause });
    if (this.phase !== "running") return;
    this.phase = "interrupted";
    this.end.cause = cause;
    this.sandbox.interrupt();
    this.setTimer(REPORT_MS, () => this.finish());
  }

  private begin(job: SandboxJob, seconds: number): void {
    if (this.phase !== "waiting") return;
    this.phase = "running";
    performance.mark("mazework:run");
    this.sandbox.run(job);
    this.setTimer(1000 * seconds, () => this.interrupt("timeout"));
  }

  private receive(message: FromSandbox): void {
    const isListening = this.phase === "running" || this.phase === "interrupted";
    if (typeof message === "string") {
      if (isListening) this.record(JSON.parse(message));
    } else if (this.phase === "running") {
      this.finish({ cause: message.kind === "out-of-memory" ? "out-of-memory" : "crashed" });
    } else {
      // It has already said why it ended, or we interrupted it. A crash now changes nothing.
      this.finish({}, message.kind === "done" && !this.end.cause);
    }
  }

  private record(event: RunEvent): void {
    const { log } = this;
    switch (event[0]) {
      case "sent":
        // A program may catch the interrupt and play on, but those moves do not count.
        if (this.phase === "running") for (const line of event[1]) log.lines.push(line);
        break;
      case "print":
        log.output += event[1];
        break;
      case "chunk":
        log.chunks.push(event[1]);
        break;
      case "message":
        log.messages.push(event[1]);
        break;
      case "stopped":
        log.isCutShort = true;
        break;
      case "tried":
        log.tried = event[1];
        break;
      case "failing":
      case "estimates":
        Object.assign(log, { [event[0]]: event[1] });
        break;
      case "end":
        this.phase = "ended";
        this.end.stated = event[1];
        this.setTimer(RETURN_MS, () => this.finish());
    }
  }

  private setTimer(ms: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, ms);
  }

  private finish(end: RunEnd = {}, canReuseSandbox = false): void {
    if (this.phase === "finished") return;
    this.phase = "finished";
    clearTimeout(this.timer);
    this.resolve({ log: this.log, end: { ...this.end, ...end }, canReuseSandbox });
  }
}
