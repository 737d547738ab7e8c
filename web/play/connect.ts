import { effect, type Signal } from "@preact/signals";
import type { Board } from "../board/board";
import { bindGestures } from "../board/gestures";
import { LOOKS } from "../painters";
import { pointOfSwipe } from "./input";
import type { Play } from "./play";

/** Lets the ending be seen before a card covers it. */
const ENDING_MS = 700;

/** Joins a play to a board, both ways. `hasEnded` turns true once the last move has been shown. */
export function connect(play: Play, board: Board, hasEnded: Signal<boolean>): () => void {
  board.onPaint = () => {
    board.onPaint = () => {};
    performance.mark("mazework:board");
  };
  const showing = effect(() => {
    const [view, frame] = [play.view.value, play.frame.value];
    if (!view) return;
    board.showHint(frame?.hint ?? null);
    board.show(LOOKS[view.game].painter, view, !frame || !!frame.level);
    if (frame?.refusal) board.showRefusal(frame.refusal);
    if (view.status === "playing" || !frame) {
      hasEnded.value = false;
      return;
    }
    const delay = frame.level ? 0 : 1000 * board.secondsToSettle + ENDING_MS;
    const timer = setTimeout(() => {
      hasEnded.value = true;
    }, delay);
    return () => clearTimeout(timer);
  });
  const listening = bindGestures(board, {
    tap: (cell) => play.travel(cell),
    swipe(direction) {
      const game = play.view.value?.game;
      if (game) play.move(pointOfSwipe(direction, LOOKS[game]));
    },
  });
  return () => {
    showing();
    listening();
  };
}
