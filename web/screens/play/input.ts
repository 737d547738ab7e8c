import type { Signal } from "@preact/signals";
import type { Play } from "../../state/play";
import { directionOfKey, letterOf } from "../../ui/keys";
import type { Game } from "./rules";

/** Does what a key asks for, if anything. `hidden` names the helps that are left out. */
export function handleKey(event: KeyboardEvent, game: Game, play: Play, hidden: readonly string[]) {
  const command = commandOf(event, game, play, hidden);
  if (!command) return;
  event.preventDefault();
  command();
}

/** Keys that the focused control needs are left to it. */
function commandOf(event: KeyboardEvent, game: Game, play: Play, hidden: readonly string[]) {
  const target = event.target as HTMLElement;
  const isSliderKey = target.matches("[type=range]") && /^(Arrow|Page|Home|End)/.test(event.key);
  if (
    event.altKey ||
    event.isComposing ||
    isSliderKey ||
    target.closest("input:not([type=range]), select, textarea, dialog")
  )
    return;
  const key = letterOf(event);
  if (event.ctrlKey || event.metaKey) {
    if (key === "z") return event.shiftKey ? play.redo : play.undo;
    return key === "y" ? play.redo : undefined;
  }
  const isSpace = event.code === "Space" || event.code === "Numpad5";
  if (event.code === "Space" && target.closest("button, summary")) return;

  // Keys that are named by a letter come first, and directions, which go by position, second.
  const action = game.actions.find((each) => each.key.toLowerCase() === (isSpace ? "space" : key));
  // Holding the key down must not use up every sonar.
  if (action) return () => event.repeat || play.move(action.word);
  const hint = hidden.includes("hint") ? () => {} : play.hint;
  const named = { i: play.readOut, u: play.undo, backspace: play.undo, y: play.redo, h: hint }[key];
  if (named) return named;

  // On QWERTZ the key in Z's position is Y, so the one that says Z stands in for it.
  const direction =
    directionOfKey(event.code, game) ?? directionOfKey(key === "z" ? "KeyZ" : "", game);
  if (direction && event.shiftKey) return () => play.explore(direction.offset);
  if (direction) return () => play.move(direction.word);
  const explored = play.exploredCell.value;
  if (explored && key === "enter" && target.matches("[data-board]"))
    return () => play.travel(explored);
}

const SCROLLING_KEYS = /^(Arrow|Space)/;

/** Keys pressed before Python has said which game this is, and so what they mean. */
export class EarlyKeys {
  private held: KeyboardEvent[] = [];

  /** `waiting` is shown, so that the player knows that a key was heard. */
  constructor(private readonly waiting: Signal<number>) {}

  hold = (event: KeyboardEvent): void => {
    if (!(event.target as Element).matches("[data-board]")) return;
    if (SCROLLING_KEYS.test(event.code)) event.preventDefault();
    this.held.push(event);
    if (/^(Arrow|Space|Key|Numpad)/.test(event.code)) this.waiting.value++;
  };

  get isEmpty(): boolean {
    return !this.held.length;
  }

  take(): KeyboardEvent[] {
    if (this.held.length) this.waiting.value = 0;
    return this.held.splice(0);
  }
}
