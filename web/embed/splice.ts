// Score and state for hosts that speak SPLICE, and events for <mazework-puzzle>.
import { effect } from "@preact/signals";
import { judged, played, written } from "../site/happenings";
import { programs } from "../storage/shelves";
import { storageWarning } from "../storage/store";
import { tellHost } from "./guest";

const VERSION = 1;
const DELAY_MS = { move: 400, typing: 3000 };

export interface State {
  version: number;
  /** The best so far: playing again never lowers it. */
  score: number;
  play?: { key: string; record: string };
  program?: { game: string; source: string };
}

const newId = () => Math.random().toString(36).slice(2);

export function speakSplice(restore: (state: State) => void): void {
  let state: State = { version: VERSION, score: 0 };
  let [isTouched, isForeign, timer] = [false, false, 0];

  function send(): void {
    clearTimeout(timer);
    timer = 0;
    if (isForeign) return;
    const { score } = state;
    tellHost({ subject: "SPLICE.reportScoreAndState", message_id: newId(), score, state });
  }
  function report(change: Partial<State>, score: number, delayMs: number): void {
    isTouched = true;
    state = { ...state, ...change, score: Math.max(state.score, score) };
    if (delayMs) timer ||= setTimeout(send, delayMs);
    else send();
  }
  for (const leaving of ["blur", "pagehide"]) addEventListener(leaving, () => timer && send());
  const announce = (name: string, data: object) =>
    tellHost({ subject: "SPLICE.sendEvent", message_id: newId(), name, data });

  const question = newId();
  addEventListener("message", ({ source, data }) => {
    if (source !== parent || data?.subject !== "SPLICE.getState.response") return;
    if (data.message_id !== question || !data.state) return;
    const saved = parsed(data.state);
    if (saved?.version !== VERSION) {
      isForeign = true; // Reporting would write over it.
      storageWarning.value =
        "The course holds work that this Mazework cannot read, so new work is not sent.";
      return;
    }
    // A late answer must not take away moves made meanwhile. Code typed meanwhile becomes a spare.
    restore(state.play ? { ...saved, play: undefined } : saved);
    const score = Math.max(state.score, Number(saved.score) || 0);
    state = { ...saved, ...state, program: saved.program ?? state.program, score };
    if (isTouched) send(); // What was sent meanwhile has replaced the host's copy.
  });
  tellHost({ subject: "SPLICE.getState", message_id: question });

  let last = { record: "", cursor: 0, status: "" };
  effect(() => {
    if (!played.value) return;
    const { key, frame } = played.value;
    const { record, cursor, score, assisted, retry } = frame;
    const { game, status, steps, position, reason } = frame.view;
    const before = last;
    last = { record, cursor, status };
    if (frame.level || record === before.record) return;
    const isResult = status !== "playing" && status !== before.status;
    if (cursor > before.cursor)
      announce("move", { game, move: frame.lastMove, position, steps, status });
    if (isResult) announce("result", { game, status, reason, steps, score, assisted, retry });
    if (frame.length || isTouched)
      report({ play: { key, record } }, score, isResult ? 0 : DELAY_MS.move);
  });
  effect(() => {
    if (!judged.value) return;
    const { source, ...result } = judged.value;
    announce("result", { ...result, score: +result.passed });
    report(
      { program: { game: result.game, source: programs.get(result.game)?.source ?? source } },
      +result.passed,
      0,
    );
  });
  effect(() => {
    if (written.value) report({ program: written.value }, 0, DELAY_MS.typing);
  });
}

/** Some hosts hand state back as the text that they stored. */
function parsed(state: unknown): State | null {
  try {
    return typeof state === "string" ? JSON.parse(state) : (state as State);
  } catch {
    return null;
  }
}
