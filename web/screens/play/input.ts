import type { Action } from "../../runtime/protocol";
import type { Play } from "../../state/play";
import { directionOfKey } from "../../ui/directions";
import type { PageOptions } from "../context";
import type { Game } from "./game";

const codeOf = ({ key }: Action): string => (key.length === 1 ? `Key${key}` : key);

/** What a key asks for, if anything. Keys that the focused control needs are left to it. */
export function commandOf(
  event: KeyboardEvent,
  game: Game,
  play: Play,
  options: PageOptions,
): (() => void) | undefined {
  const target = event.target as HTMLElement;
  const key = event.key.toLowerCase();
  if (event.altKey || target.closest("input, select, textarea, dialog")) return;
  if (event.ctrlKey || event.metaKey) {
    if (key === "z") return event.shiftKey ? play.redo : play.undo;
    return key === "y" ? play.redo : undefined;
  }
  const code = event.code === "Numpad5" ? "Space" : event.code;
  if (event.code === "Space" && target.closest("button, summary")) return;
  const direction = directionOfKey(code, game);
  if (direction && event.shiftKey) return () => play.explore(direction.offset);
  if (direction) return () => play.move(direction.word);
  const explored = play.exploredCell.value;
  if (explored && key === "enter" && target.matches("[data-board]"))
    return () => play.travel(explored);
  const action = game.actions.find((each) => codeOf(each) === code);
  // Holding the key down must not use up every sonar.
  if (action) return () => event.repeat || play.move(action.word);
  return {
    i: play.readOut,
    u: play.undo,
    backspace: play.undo,
    y: play.redo,
    h: options.hidden.includes("hint") ? undefined : play.hint,
  }[key];
}
