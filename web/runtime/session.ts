import type { Engine } from "./engine";
import type { Frame, MessageJson, OpenArguments, SessionOperations, View } from "./protocol";

/** A frame with its whole view. The engine sends only the fields that changed. */
export interface PlayFrame extends Frame {
  view: View;
}

type SessionOp = keyof SessionOperations;
export type ArgumentsOf<Op extends SessionOp> = SessionOperations[Op]["arguments"];
type ResultOf<Op extends SessionOp> = SessionOperations[Op]["result"];
/** The operations that answer with a frame. */
export type FrameOp = { [Op in SessionOp]: ResultOf<Op> extends Frame ? Op : never }[SessionOp];

/** One play inside the engine. Once it is closed, or if it could not be opened, calls give null. */
export class RemoteSession {
  private readonly id = Math.random().toString(36).slice(2);
  private opening: OpenArguments = { level: "" };
  private view: View | undefined;
  private isClosed = false;

  constructor(
    private readonly engine: Engine,
    private readonly onFrame: (frame: PlayFrame) => void,
  ) {}

  get isOpen(): boolean {
    return !this.isClosed;
  }

  /** Rejects if the level cannot be read. */
  async open(args: OpenArguments): Promise<PlayFrame | null> {
    this.opening = args;
    try {
      return await this.send("open", args);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** A message from the sandbox, which has only English, in the page's language. */
  async translate(message: MessageJson): Promise<string> {
    return (await this.engine.call("translate", { stated: [message] })).join("");
  }

  async send<Op extends FrameOp>(op: Op, args: ArgumentsOf<Op>): Promise<PlayFrame | null> {
    const reply = await this.request(op, args);
    return reply && this.accept(reply.value as Frame);
  }

  /** If the engine counts the operation as help, the newly marked play goes to `onFrame`. */
  async call<Op extends Exclude<SessionOp, FrameOp>>(
    op: Op,
    args: ArgumentsOf<Op>,
  ): Promise<ResultOf<Op> | null> {
    const reply = await this.request(op, args);
    if (reply?.frame) this.accept(reply.frame);
    return reply && (reply.value as ResultOf<Op>);
  }

  close(): void {
    if (this.isClosed) return;
    this.call("close", {});
    this.isClosed = true;
    this.engine.openSessions.delete(this.id);
  }

  private async request(op: SessionOp, args: object) {
    if (this.isClosed) return null;
    try {
      const reply = await this.engine.request(op, { session: this.id, ...args });
      return this.isClosed ? null : reply;
    } catch (error) {
      if (this.isClosed) return null;
      throw error;
    }
  }

  private accept(sent: Frame): PlayFrame {
    this.view = { ...this.view, ...sent.view } as View;
    if (sent.level) this.opening = { ...this.opening, level: sent.level.text };
    this.engine.openSessions.set(this.id, { ...this.opening, record: sent.record });
    const frame = { ...sent, view: this.view };
    this.onFrame(frame);
    return frame;
  }
}
