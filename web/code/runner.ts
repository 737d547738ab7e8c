import { engine } from "../runtime/engine";
import type { Cell, Ending, Judgement, RunEnd } from "../runtime/protocol";
import { Sandbox } from "./sandbox";

const SECONDS = 10;
/** A run this long is likely to be stopped, so the next sandbox is started meanwhile. */
const SPARE_AFTER_MS = 1000;
/** How long a program may take to let go once its game is over. */
const GRACE_MS = 150;
/** How long an interrupted program has to say where it was. */
const LAST_WORDS_MS = 400;

type Variables = [name: string, value: string][];

/** What a program did. Prints and marks carry the number of moves made before them. */
export interface Story {
  moves: { word: string; line: number | null; variables: Variables }[];
  /** When the program failed or returned, if that was before the game ended. */
  lastVariables: Variables;
  prints: { at: number; text: string }[];
  marks: { at: number; cell: Cell; label: string }[];
}

export interface Run extends Story, Judgement {
  source: string;
  level: string;
}

/** Runs programs, always with a spare sandbox warming, so that the next run starts at once. */
export class Runner {
  private spare: Sandbox | null = null;
  private current: Sandbox | null = null;
  private interrupt: (cause: "stopped" | "late") => void = () => {};

  warm(): void {
    this.spare ??= new Sandbox();
  }

  /** Runs share an interpreter until `release`, unless one of them spoils it. */
  async run(source: string, level: string): Promise<Run> {
    const story: Story = { moves: [], lastVariables: [], prints: [], marks: [] };
    const end = await this.perform(source, level, story);
    const moves = story.moves.map(({ word }) => word);
    const output = story.prints.map(({ text }) => text).join("");
    const judgement = await engine.call("verdict", {
      level,
      moves,
      output,
      seconds: SECONDS,
      ...end,
    });
    return { ...story, ...judgement, source, level };
  }

  stop(): void {
    this.interrupt("stopped");
  }

  release(): void {
    this.current?.destroy();
    this.current = null;
  }

  close(): void {
    this.stop();
    this.release();
    this.spare?.destroy();
  }

  private perform(source: string, level: string, story: Story): Promise<RunEnd> {
    if (!this.current) [this.current, this.spare] = [this.spare ?? new Sandbox(), null];
    const sandbox = this.current;
    return new Promise((resolve) => {
      const timers: number[] = [];
      let stated: RunEnd | undefined;
      let cutShort: RunEnd["cause"];
      let [isBegun, isOver] = [false, false];
      const finish = (end: RunEnd, isSound = false) => {
        if (isOver) return;
        isOver = true;
        timers.forEach(clearTimeout);
        if (!isSound || cutShort) this.release();
        resolve(cutShort ? { ...stated, cause: cutShort } : (stated ?? end));
      };
      this.interrupt = (cause) => {
        if (!isBegun || isOver || stated) return finish({ cause });
        cutShort ??= cause;
        sandbox.interrupt();
        timers.push(setTimeout(() => finish({ cause }), LAST_WORDS_MS));
      };
      sandbox.onMessage = (message) => {
        if (typeof message !== "string") {
          const cause = message.kind === "exhausted" ? "exhausted" : "crashed";
          finish({ cause }, message.kind === "done");
        } else if (!stated) {
          const event: Event = JSON.parse(message);
          // A program may catch the interrupt and play on, but its time is up.
          if (!(cutShort && event[0] === "move")) stated = note(story, event);
          if (stated) timers.push(setTimeout(() => finish({}), GRACE_MS));
        }
      };
      sandbox.ready.then(
        () => {
          if (isOver) return;
          performance.mark("mazework:run");
          isBegun = true;
          sandbox.run(source, level);
          timers.push(setTimeout(() => this.interrupt("late"), 1000 * SECONDS));
          timers.push(setTimeout(() => this.warm(), SPARE_AFTER_MS));
        },
        (error) => {
          const reason = `Python could not start: ${error.message} Run again to retry.`;
          finish({ ending: ["error", reason, null] });
        },
      );
    });
  }
}

type Event =
  | ["move", string, number | null, Variables]
  | ["last", Variables]
  | ["print", string]
  | ["mark", Cell, string]
  | ["end", Ending | null];

/** Adds an event to the story. Returns the ending, if that is what it was. */
function note(story: Story, event: Event): RunEnd | undefined {
  const at = story.moves.length;
  if (event[0] === "move")
    story.moves.push({ word: event[1], line: event[2], variables: event[3] });
  if (event[0] === "last") story.lastVariables = event[1];
  if (event[0] === "print") story.prints.push({ at, text: event[1] });
  if (event[0] === "mark") story.marks.push({ at, cell: event[1], label: event[2] });
  return event[0] === "end" ? { ending: event[1] } : undefined;
}
