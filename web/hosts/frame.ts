// An embedded page in its frame: what it tells its host, and the room and memory that it takes.
import type { Engine } from "../runtime/engine";
import { language } from "../runtime/language";
import type { HostEvents } from "../state/services";

const SUSPEND_AFTER_MS = 3000;

export const newMessageId = (): string => Math.random().toString(36).slice(2);

export function postToHost(message: object): void {
  if (parent !== window) parent.postMessage(message, "*");
}

/** Takes the first theme, and then any that `<mazework-puzzle theme="host">` sends. */
export function followTheme(first: string | undefined): void {
  function adopt(theme: unknown): void {
    if (theme === "light" || theme === "dark") document.documentElement.style.colorScheme = theme;
  }
  adopt(first);
  addEventListener("message", ({ source, data }) => {
    if (source === parent && data?.subject === "mazework.theme") adopt(data.theme);
  });
}

/** The content's height, not the window's, or a host that adds padding would grow for ever. */
export function reportHeight(content: HTMLElement): void {
  new ResizeObserver(() => {
    const height = Math.ceil(content.getBoundingClientRect().height);
    if (height) postToHost({ subject: "lti.frameResize", height });
  }).observe(content);
}

/**
 * Python starts when the frame is first seen, or as soon as it can share another embed's. One that
 * is the frame's own gives its memory back once scrolled away.
 */
export function runWhileOnScreen(engine: Engine, isIdle: () => boolean): void {
  const others = new BroadcastChannel(RUNTIME.worker.file);
  others.onmessage = () => isIdle() && engine.start();
  engine.state.subscribe(
    ({ phase }) => phase === "ready" && engine.isShared && others.postMessage(phase),
  );
  let timer = 0;
  new IntersectionObserver((entries) => {
    clearTimeout(timer);
    if (entries.at(-1)?.isIntersecting) engine.start();
    else if (isIdle()) timer = setTimeout(() => engine.suspend(), SUSPEND_AFTER_MS);
  }).observe(document.documentElement);
}

/** A SPLICE host may store each event on its server, so it gets at most one of a kind this often. */
const SPLICE_GAP_MS = 5000;

/** A host's log holds no translated sentence. Each message's code and fields say the same. */
const forLog = (data: object): object =>
  language === "en"
    ? data
    : JSON.parse(JSON.stringify(data, (key, value) => (key === "reason" ? undefined : value)));

/** Sends moves and results to <mazework-puzzle>, and to a SPLICE host's log. */
export function announceEvents(events: HostEvents, post = postToHost): void {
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
