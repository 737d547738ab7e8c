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
