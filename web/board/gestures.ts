import type { Cell } from "../runtime/protocol";
import type { Board } from "./board";
import type { Point } from "./geometry";

/** CSS pixels that a press may wander and still be a tap. */
const TAP_SLOP = 10;
const SWIPE_LENGTH = 22;

export interface Gestures {
  tap?(cell: Cell): void;
  /** One finger, flicked. Without this, one finger pans. */
  swipe?(direction: Point): void;
  /** Offered each press. If it takes the press, it is told the cells that are dragged over. */
  drag?(cell: Cell): { over(cells: Cell[]): void; end(completed: boolean): void } | null;
}

/** Taps, swipes and drags; two fingers, the mouse or the wheel pan and zoom. Returns an unbinder. */
export function bindGestures(board: Board, gestures: Gestures): () => void {
  const { canvas, camera } = board;
  const listening = new AbortController();
  const { signal } = listening;
  const pointers = new Map<number, Point>();
  let origin: Point = { x: 0, y: 0 };
  let kind: "tap" | "swipe" | "camera" = "tap";
  let drag: ReturnType<NonNullable<Gestures["drag"]>> = null;
  let lastCell: Cell = [0, 0];

  function pointOf(event: MouseEvent): Point {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  function press(event: PointerEvent): void {
    canvas.setPointerCapture(event.pointerId);
    origin = pointOf(event);
    pointers.set(event.pointerId, origin);
    kind = pointers.size > 1 || event.button !== 0 ? "camera" : "tap";
    drag?.end(false);
    lastCell = board.cellAt(origin);
    drag = kind === "tap" ? (gestures.drag?.(lastCell) ?? null) : null;
  }

  function move(event: PointerEvent): void {
    const last = pointers.get(event.pointerId);
    if (!last) return;
    const point = pointOf(event);
    pointers.set(event.pointerId, point);
    if (drag) {
      const cells = cellsBetween(lastCell, board.cellAt(point));
      lastCell = board.cellAt(point);
      if (cells.length) drag.over(cells);
      return;
    }
    if (kind === "tap" && distance(point, origin) > TAP_SLOP) {
      kind = gestures.swipe && event.pointerType !== "mouse" ? "swipe" : "camera";
    }
    if (kind !== "camera") return;
    camera.pan((point.x - last.x) / pointers.size, (point.y - last.y) / pointers.size);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      const between = { x: (point.x + other.x) / 2, y: (point.y + other.y) / 2 };
      camera.zoom(distance(point, other) / Math.max(1, distance(last, other)), between);
    }
    board.refresh();
  }

  function release(event: PointerEvent): void {
    if (!pointers.delete(event.pointerId)) return;
    const point = pointOf(event);
    const completed = event.type === "pointerup";
    if (drag) drag.end(completed);
    else if (completed && kind === "tap") gestures.tap?.(board.cellAt(point));
    else if (completed && kind === "swipe" && distance(point, origin) >= SWIPE_LENGTH) {
      gestures.swipe?.({ x: point.x - origin.x, y: point.y - origin.y });
    }
    drag = null;
  }

  function wheel(event: WheelEvent): void {
    if (!event.ctrlKey && !event.metaKey) return; // A plain wheel scrolls the page, as ever.
    event.preventDefault();
    camera.zoom(Math.exp(-Math.max(-40, Math.min(40, event.deltaY)) / 150), pointOf(event));
    board.refresh();
  }

  canvas.addEventListener("pointerdown", press, { signal });
  canvas.addEventListener("pointermove", move, { signal });
  canvas.addEventListener("pointerup", release, { signal });
  canvas.addEventListener("pointercancel", release, { signal });
  // Where a finger may scroll the page, one that has begun a drag must not.
  const keepDrag = (event: TouchEvent) => drag && event.cancelable && event.preventDefault();
  canvas.addEventListener("touchmove", keepDrag, { signal, passive: false });
  canvas.addEventListener("wheel", wheel, { signal, passive: false });
  return () => listening.abort();
}

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** The cells on a straight line after `from`, up to `to`: a quick drag skips some. */
function cellsBetween(from: Cell, to: Cell): Cell[] {
  const [down, across] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.max(Math.abs(down), Math.abs(across));
  return Array.from({ length }, (_, index) => [
    Math.round(from[0] + (down * (index + 1)) / length),
    Math.round(from[1] + (across * (index + 1)) / length),
  ]);
}
