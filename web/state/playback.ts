import { signal } from "@preact/signals";
import type { PlayFrame, RemoteSession } from "../runtime/session";

/** How Solve and replays are paced: the pause between turns, and the moves in each. */
export const SPEEDS = [
  { name: "1×", pauseMs: 220, moves: 1 },
  { name: "3×", pauseMs: 70, moves: 1 },
  { name: "20×", pauseMs: 30, moves: 3 },
] as const;
/** A move that is no step, such as a sonar, needs longer to be seen. */
const PAUSES_FOR_AN_ACTION = 4;
const WALK_MS = 1400;

const pause = (ms: number) => new Promise((resume) => setTimeout(resume, ms));

/** Moves that follow one another by themselves: a walk to a tapped cell, Solve, or a replay. */
export class Playback {
  readonly activity = signal<"solving" | "watching" | null>(null);
  readonly speed = signal(0);
  /** Goes up at each `stop`. A loop ends when it sees that this has changed. */
  private requestId = 0;

  constructor(
    private readonly session: RemoteSession,
    private readonly currentFrame: () => PlayFrame | null,
  ) {}

  stop(): void {
    this.requestId++;
    this.activity.value = null;
  }

  async walk(moves: Promise<string[]>): Promise<void> {
    const { requestId } = this;
    const words = await moves;
    for (const word of words) {
      if (requestId !== this.requestId) return;
      const frame = await this.session.send("move", { word });
      if (frame?.view.status !== "playing") return;
      await pause(Math.max(16, Math.min(100, WALK_MS / words.length)));
    }
  }

  toggleSolve = () => this.toggle("solving", (moves) => this.session.send("agent", { moves }));

  /** Plays the timeline on from here, or from its start if this is its end. */
  toggleWatch = () =>
    this.toggle("watching", async (moves) => {
      const { cursor, length } = this.currentFrame() ?? { cursor: 0, length: 0 };
      const frame = await this.session.send("seek", {
        cursor: cursor < length ? cursor + moves : 0,
      });
      return frame && frame.cursor < frame.length ? frame : null;
    });

  /** `turn` makes some moves, and resolves to null when there are no more. */
  private async toggle(
    activity: "solving" | "watching",
    turn: (moves: number) => Promise<PlayFrame | null>,
  ): Promise<void> {
    const wasActive = this.activity.value === activity;
    this.stop();
    if (wasActive) return;
    const { requestId } = this;
    this.activity.value = activity;
    while (requestId === this.requestId) {
      const { pauseMs, moves } = SPEEDS[this.speed.value] ?? SPEEDS[0];
      const frame = await turn(moves);
      if (frame?.view.status !== "playing") break;
      await pause(pauseMs * (frame.view.entered.length ? 1 : PAUSES_FOR_AN_ACTION));
    }
    if (requestId === this.requestId) this.activity.value = null;
  }
}
