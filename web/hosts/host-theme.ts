// Documentation themes each mark dark mode in their own way. The colour of their text shows it in all.

export function themeAround(element: Element): "light" | "dark" {
  const pen = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
  pen.fillStyle = getComputedStyle(element).color; // It may be in any colour space.
  pen.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = pen.getImageData(0, 0, 1, 1).data;
  return red + green + blue > 3 * 140 ? "dark" : "light";
}

/** Calls `check` whenever the theme may have changed, until the signal aborts. */
export function watchTheme(check: () => void, signal: AbortSignal): void {
  const switches = new MutationObserver(check);
  for (const each of [document.documentElement, document.body])
    if (each) switches.observe(each, { attributes: true });
  signal.addEventListener("abort", () => switches.disconnect());
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", check, { signal });
  addEventListener("transitionend", (event) => event.propertyName === "color" && check(), {
    signal,
  });
}
