/**
 * Keeps the page live under a browser's translator.
 *
 * A translator swaps each text node for a `<font>` element, and Preact goes on updating the node
 * that is no longer in the page. When that happens we put the node back, to be translated afresh.
 */
export function surviveTranslation(root: Element): void {
  const standIns = new WeakMap<Node, Element>();
  const observer = new MutationObserver((mutations) => {
    for (const {
      type,
      target,
      removedNodes,
      addedNodes,
      previousSibling,
      nextSibling,
    } of mutations) {
      if (type === "characterData") {
        standIns.get(target)?.replaceWith(target);
        standIns.delete(target);
      }
      const [removed] = removedNodes;
      if (removed?.nodeType !== Node.TEXT_NODE) continue;
      const font = [addedNodes[0], previousSibling, nextSibling].find(
        (node) => node?.nodeName === "FONT",
      );
      if (!font) continue;
      standIns.set(removed, font as Element);
      observer.observe(removed, { characterData: true });
    }
  });
  observer.observe(root, { childList: true, subtree: true });
}
