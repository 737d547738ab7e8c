// Score and state for hosts that speak SPLICE, and events for <mazework-puzzle>.
import * as v from "valibot";
import type { Services } from "../state/services";
import { keepProgramCopy } from "../storage/saved-work";
import { postToHost } from "./frame";

const VERSION = 1;
const DELAY_MS = { move: 400, typing: 3000 };

const STATE = v.object({
  version: v.literal(VERSION),
  /** The best so far: playing again never lowers it. */
  score: v.fallback(v.number(), 0),
  play: v.optional(v.object({ key: v.string(), record: v.string() })),
  program: v.optional(v.object({ game: v.string(), source: v.string() })),
});
type State = v.InferOutput<typeof STATE>;
/** Some hosts hand state back as the text that they stored. */
const HOST_STATE = v.union([STATE, v.pipe(v.string(), v.parseJson(), STATE)]);

const newId = () => Math.random().toString(36).slice(2);

export function connectSplice({ saved, events }: Services, onRestored: () => void): void {
  let state: State = { version: VERSION, score: 0 };
  let [isTouched, isForeign, timer] = [false, false, 0];

  function send(): void {
    clearTimeout(timer);
    timer = 0;
    if (isForeign) return;
    const { score } = state;
    postToHost({ subject: "SPLICE.reportScoreAndState", message_id: newId(), score, state });
  }
  function report(change: Partial<State>, score: number, delayMs: number): void {
    isTouched = true;
    state = { ...state, ...change, score: Math.max(state.score, score) };
    if (delayMs) timer ||= setTimeout(send, delayMs);
    else send();
  }
  /** The course knows who is signed in, so its copy wins. The browser's may be newer: it is kept. */
  function restore({ play, program }: State): void {
    if (play) saved.plays.set(play.key, { record: play.record });
    if (program) {
      const here = saved.programs.get(program.game)?.source;
      if (here && here !== program.source) keepProgramCopy(saved, program.game, here);
      saved.programs.set(program.game, { source: program.source });
    }
    onRestored();
  }
  for (const leaving of ["blur", "pagehide"]) addEventListener(leaving, () => timer && send());
  const announce = (name: string, data: object) =>
    postToHost({ subject: "SPLICE.sendEvent", message_id: newId(), name, data });

  const question = newId();
  addEventListener("message", ({ source, data }) => {
    if (source !== parent || data?.subject !== "SPLICE.getState.response") return;
    if (data.message_id !== question || !data.state) return;
    const { success, output: stored } = v.safeParse(HOST_STATE, data.state);
    if (!success) {
      isForeign = true; // Reporting would write over it.
      saved.store.warn(
        "The course holds work that this Mazework cannot read, so new work is not sent.",
      );
      return;
    }
    // A late answer must not take away moves made meanwhile. Code typed meanwhile becomes a copy.
    restore(state.play ? { ...stored, play: undefined } : stored);
    const score = Math.max(state.score, stored.score);
    state = { ...stored, ...state, program: stored.program ?? state.program, score };
    if (isTouched) send(); // What was sent meanwhile has replaced the host's copy.
  });
  postToHost({ subject: "SPLICE.getState", message_id: question });

  let last = { record: "", cursor: 0, status: "" };
  events.on("played", (key, frame) => {
    const { record, cursor, score, assisted, retry } = frame;
    const { game, status, steps, position, reason, code, fields } = frame.view;
    const before = last;
    last = { record, cursor, status };
    if (frame.level || record === before.record) return;
    const isResult = status !== "playing" && status !== before.status;
    if (cursor > before.cursor)
      announce("move", { game, move: frame.last_move, position, steps, status });
    if (isResult)
      announce("result", { game, status, reason, code, fields, steps, score, assisted, retry });
    if (frame.length || isTouched)
      report({ play: { key, record } }, score, isResult ? 0 : DELAY_MS.move);
  });
  events.on("programJudged", ({ game, verdict, passed, steps, reason, code, fields }, source) => {
    announce("result", { game, verdict, passed, steps, reason, code, fields, score: +passed });
    report({ program: { game, source: saved.programs.get(game)?.source ?? source } }, +passed, 0);
  });
  events.on("programEdited", (program) => report({ program }, 0, DELAY_MS.typing));
}
