// Manners inside another page: take only the room and the memory that are needed.
import { engine } from "../runtime/engine";

const DOZE_AFTER_MS = 3000;

export const tellHost = (message: object): void => {
  if (parent !== window) parent.postMessage(message, "*");
};

/** The content's height, not the window's, or a host that adds padding would grow for ever. */
export function reportHeight(content: HTMLElement): void {
  new ResizeObserver(() => {
    const height = Math.ceil(content.getBoundingClientRect().height);
    if (height) tellHost({ subject: "lti.frameResize", height });
  }).observe(content);
}

/** Python starts when the embed is first seen, and gives its memory back once scrolled away. */
export function runWhileInSight(): void {
  let timer = 0;
  new IntersectionObserver((entries) => {
    clearTimeout(timer);
    if (entries.at(-1)?.isIntersecting) engine.start();
    // A play resumes from its record. The other modes keep more than that in Python.
    else if (document.querySelector(".play"))
      timer = setTimeout(() => engine.doze(), DOZE_AFTER_MS);
  }).observe(document.documentElement);
}
