// How an embedded page behaves in its frame: it takes only the room and memory that it needs.
import type { Engine } from "../runtime/engine";

const SUSPEND_AFTER_MS = 3000;

export function postToHost(message: object): void {
  if (parent !== window) parent.postMessage(message, "*");
}

/** The content's height, not the window's, or a host that adds padding would grow for ever. */
export function reportHeight(content: HTMLElement): void {
  new ResizeObserver(() => {
    const height = Math.ceil(content.getBoundingClientRect().height);
    if (height) postToHost({ subject: "lti.frameResize", height });
  }).observe(content);
}

/** Python starts when the frame is first seen, and gives its memory back once scrolled away. */
export function runWhileOnScreen(engine: Engine, canSuspend: () => boolean): void {
  let timer = 0;
  new IntersectionObserver((entries) => {
    clearTimeout(timer);
    if (entries.at(-1)?.isIntersecting) engine.start();
    else if (canSuspend()) timer = setTimeout(() => engine.suspend(), SUSPEND_AFTER_MS);
  }).observe(document.documentElement);
}
