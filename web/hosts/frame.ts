// How an embedded page behaves in its frame: it takes only the room and memory that it needs.
import type { Engine } from "../runtime/engine";

const SUSPEND_AFTER_MS = 3000;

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
