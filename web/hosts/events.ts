// Moves and results, for <mazework-puzzle> and for a SPLICE host's log.
import { language } from "../runtime/language";
import type { HostEvents } from "../state/services";
import { newMessageId } from "./splice";

/** A SPLICE host may store each event on its server, so it gets at most one of a kind this often. */
const SPLICE_GAP_MS = 5000;

/** A host's log holds no translated sentence. Each message's code and fields say the same. */
const forLog = (data: object): object =>
  language === "en"
    ? data
    : JSON.parse(JSON.stringify(data, (key, value) => (key === "reason" ? undefined : value)));

export function announceEvents(events: HostEvents, post: (message: object) => void): void {
  const waiting = new Map<string, object | null>();

  function sendToSplice(name: string, data: object | null | undefined): void {
    waiting.delete(name);
    if (!data) return;
    post({ subject: "SPLICE.sendEvent", message_id: newMessageId(), name, data: forLog(data) });
    waiting.set(name, null);
    setTimeout(() => sendToSplice(name, waiting.get(name)), SPLICE_GAP_MS);
  }
  function announce(name: string, data: object): void {
    post({ subject: "mazework.event", name, data });
    if (waiting.has(name)) waiting.set(name, data);
    else sendToSplice(name, data);
  }

  let last = { record: "", cursor: 0, status: "" };
  events.on("played", (_, frame) => {
    const { record, cursor, score, assisted, retry } = frame;
    const { game, status, steps, position, reason, code, fields } = frame.view;
    const before = last;
    last = { record, cursor, status };
    if (frame.opened || record === before.record) return;
    if (cursor > before.cursor && !frame.level)
      announce("move", { game, move: frame.last_move, position, steps, status });
    if (status !== "playing" && status !== before.status)
      announce("result", { game, status, reason, code, fields, steps, score, assisted, retry });
  });
  let lastDone = -1;
  events.on("lessonChanged", ({ id: lesson, done }, score) => {
    if (done.length !== lastDone) announce("result", { lesson, done, score });
    lastDone = done.length;
  });
  events.on("programJudged", (result) => {
    const { game, verdict, passed, steps, reason, code, fields } = result;
    const { expanded, reference, best, slip } = result;
    const figures = { steps, expanded, reference, best, score: +passed };
    announce("result", { game, verdict, passed, reason, code, fields, slip, ...figures });
  });
}
