import type { Point } from "../board/geometry";
import type { Cell, DirectionInfo, GameInfo } from "../runtime/protocol";

// From keys and swipes to the directions that a game has. The engine says which those are.

/** Laid out as they point. Keys go by position, so that WASD is the same shape on every layout. */
const KEYS = [
  ["KeyQ Numpad7", "ArrowUp KeyW Numpad8", "KeyE Numpad9"],
  ["ArrowLeft KeyA Numpad4", "", "ArrowRight KeyD Numpad6"],
  ["KeyZ Numpad1", "ArrowDown KeyS KeyX Numpad2", "KeyC Numpad3"],
];

const keysOf = ([down, across]: Cell): string[] => KEYS[down + 1]?.[across + 1]?.split(" ") ?? [];

export const hasDiagonals = ({ directions }: GameInfo): boolean =>
  directions.some(({ offset: [down, across] }) => down && across);

export const directionOfKey = (code: string, { directions }: GameInfo): DirectionInfo | undefined =>
  directions.find(({ offset }) => keysOf(offset).includes(code));

export function directionOfSwipe(swipe: Point, { directions }: GameInfo): DirectionInfo {
  const agreement = ({ offset: [down, across] }: DirectionInfo) =>
    (across * swipe.x + down * swipe.y) / Math.hypot(across, down);
  return directions.reduce((best, each) => (agreement(each) > agreement(best) ? each : best));
}

/** The key's letter, in lower case. On a layout with no Latin letters it goes by position. */
export function letterOf({ key, code }: KeyboardEvent): string {
  const isOtherScript = /^\p{L}$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  return (isOtherScript ? code.replace("Key", "") : key).toLowerCase();
}

export const isInField = (event: Event): boolean =>
  !!(event.target as Element).closest?.("input, textarea");

const TAKEN_BY_INPUT_METHOD = 229;

/** Safari ends a composition before it tells of the key that ended it, which only `keyCode` shows. */
export const isComposing = (event: KeyboardEvent): boolean =>
  event.isComposing || event.keyCode === TAKEN_BY_INPUT_METHOD;

export function undoOrRedo(event: KeyboardEvent): "undo" | "redo" | undefined {
  if (isComposing(event)) return undefined;
  const key = letterOf(event);
  if (!(event.ctrlKey || event.metaKey) || !["y", "z"].includes(key)) return undefined;
  return key === "y" || event.shiftKey ? "redo" : "undo";
}

/** Shift does not count. */
export const hasModifier = (event: KeyboardEvent): boolean =>
  event.ctrlKey || event.metaKey || event.altKey;
