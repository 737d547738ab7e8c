// From keys and swipes to what the player meant.
import { COMPASS, type Point } from "../board/geometry";
import type { Look } from "../painters/look";
import { isOffered } from "../site/setting";
import type { Play } from "./play";

/** By position on the keyboard, so that WASD is the same shape on every layout. */
const KEYS: Record<string, string[]> = {
  N: ["ArrowUp", "KeyW", "Numpad8"],
  E: ["ArrowRight", "KeyD", "Numpad6"],
  S: ["ArrowDown", "KeyS", "KeyX", "Numpad2"],
  W: ["ArrowLeft", "KeyA", "Numpad4"],
  NW: ["KeyQ", "Numpad7"],
  NE: ["KeyE", "Numpad9"],
  SW: ["KeyZ", "Numpad1"],
  SE: ["KeyC", "Numpad3"],
};

export const pointsOf = (look: Look): string[] =>
  Object.keys(COMPASS).filter((point) => look.hasDiagonals || point.length === 1);

export function pointOfKey(code: string, look: Look): string | undefined {
  return pointsOf(look).find((point) => KEYS[point]?.includes(code));
}

export function pointOfSwipe(swipe: Point, look: Look): string {
  const agreement = (point: string) => {
    const { x, y } = COMPASS[point] as Point;
    return (x * swipe.x + y * swipe.y) / Math.hypot(x, y);
  };
  return pointsOf(look).reduce((best, point) =>
    agreement(point) > agreement(best) ? point : best,
  );
}

/** What a key asks for, if anything. Keys that the focused control needs are left to it. */
export function commandOf(event: KeyboardEvent, look: Look, play: Play): (() => void) | undefined {
  const target = event.target as HTMLElement;
  const key = event.key.toLowerCase();
  if (event.altKey || target.closest("input, select, textarea, dialog")) return;
  if (event.ctrlKey || event.metaKey) {
    if (key === "z") return event.shiftKey ? play.redo : play.undo;
    return key === "y" ? play.redo : undefined;
  }
  const code = event.code === "Numpad5" ? "Space" : event.code;
  if (event.code === "Space" && target.closest("button, summary")) return;
  const point = pointOfKey(code, look);
  if (point && event.shiftKey) return () => play.explore(COMPASS[point] as Point);
  const cursor = play.cursor.value;
  if (cursor && key === "enter" && target.matches("[data-board]")) return () => play.travel(cursor);
  if (point) return () => play.move(point);
  const action = look.actions.find(({ key: own }) => own === code);
  // A held key must not burn every sonar.
  if (action) return () => event.repeat || play.move(action.move);
  return {
    i: play.readOut,
    u: play.undo,
    backspace: play.undo,
    y: play.redo,
    h: isOffered("hint") ? play.hint : undefined,
  }[key];
}
