const WINDOW_MS = 500;
const SAME_PLACE_PIXELS = 24;

/**
 * When a tap replaces its own button, as Next level does, the second half of a double tap would land
 * on whatever took its place. This drops that second tap.
 */
export function ignoreStrayTaps(): void {
  let first: { target: Element; x: number; y: number; time: number } | null = null;
  let isStray = false;

  function onPointerDown(event: PointerEvent): void {
    isStray =
      !!first &&
      !first.target.isConnected &&
      event.timeStamp - first.time < WINDOW_MS &&
      Math.hypot(event.clientX - first.x, event.clientY - first.y) < SAME_PLACE_PIXELS;
    if (isStray) event.stopPropagation();
  }
  function onClick(event: MouseEvent): void {
    if (!event.detail) return; // It came from the keyboard.
    const target = (event.target as Element).closest("a, button");
    if (isStray) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      first = target && { target, x: event.clientX, y: event.clientY, time: event.timeStamp };
    }
  }
  addEventListener("pointerdown", onPointerDown, { capture: true });
  addEventListener("click", onClick, { capture: true });
}

/**
 * Keeps the page live under a browser's translator.
 *
 * A translator swaps each text node for a `<font>` element, and Preact goes on updating the node
 * that is no longer in the page. When that happens we put the node back, to be translated afresh.
 */
export function surviveTranslation(root: Element): void {
  const replacements = new WeakMap<Node, Element>();
  const observer = new MutationObserver((mutations) => {
    for (const mutation of mutations) {
      const { type, target, removedNodes, addedNodes, previousSibling, nextSibling } = mutation;
      if (type === "characterData") {
        replacements.get(target)?.replaceWith(target);
        replacements.delete(target);
      }
      const [removed] = removedNodes;
      if (removed?.nodeType !== Node.TEXT_NODE) continue;
      const font = [addedNodes[0], previousSibling, nextSibling].find(
        (node) => node?.nodeName === "FONT",
      );
      if (!font) continue;
      replacements.set(removed, font as Element);
      observer.observe(removed, { characterData: true });
    }
  });
  observer.observe(root, { childList: true, subtree: true });
}
