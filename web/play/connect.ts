import { effect, type Signal } from "@preact/signals";
import type { Board } from "../board/board";
import { paintWay } from "../board/cues";
import { paintCursor } from "../board/cursor";
import { widthOf } from "../board/geometry";
import { bindGestures } from "../board/gestures";
import type { Overlay } from "../board/painter";
import { LOOKS } from "../painters";
import type { Review, View } from "../runtime/protocol";
import { pointOfSwipe } from "./input";
import type { Play } from "./play";
import { playSounds } from "./sounds";

/** Lets the last move be enjoyed before the result appears, and then the map. */
const RESULT_MS = 500;
const MAP_MS = 1500;
export const WAYS = { player: "#ffd84d", agent: "#ff6fb5" };

interface Ending {
  hasEnded: Signal<boolean>;
  showsMap: Signal<boolean>;
}

/** Joins a play to a board, both ways. Returns the way to part them. */
export function connect(play: Play, board: Board, ending: Ending): () => void {
  board.onPaint = () => {
    board.onPaint = () => {};
    performance.mark("mazework:board");
  };
  const undo = [
    effect(() => show(play, board, ending.showsMap.value ? play.review.value : null)),
    playSounds(play),
    effect(() => stageEnding(play, board, ending)),
    bindGestures(board, {
      tap: (cell) => play.travel(cell),
      swipe(direction) {
        const game = play.view.value?.game;
        if (game) play.move(pointOfSwipe(direction, LOOKS[game]));
      },
    }),
  ];
  return () => undo.map((each) => each());
}

function show(play: Play, board: Board, review: Review | null): void {
  const [view, frame] = [play.view.value, play.frame.value];
  if (!view) return;
  const { painter, danger } = LOOKS[view.game];
  board.showHint(frame?.hint ?? null);
  const [cursor, help] = [play.cursor.value, play.showsDanger.value && danger];
  const explored: Overlay | null =
    cursor &&
    ((pen, scene) => {
      if (help) help(pen, scene);
      paintCursor(pen, cursor);
    });
  board.setOverlay(explored ?? (review ? bothWays(review) : help || null));
  board.lookAt(cursor);
  board.show(painter, review ? undimmed(review.whole) : view, !frame || !!frame.level);
  if (review) board.showAll();
  if (frame?.refusal) board.showRefusal(frame.refusal);
}

/** A lost board is dimmed, which would hide the map that was asked for. */
const undimmed = (whole: View): View =>
  whole.status === "lost" ? { ...whole, status: "playing" } : whole;

const bothWays =
  ({ path, agentPath, whole }: Review): Overlay =>
  (pen) => {
    const [row, col] = whole.position;
    const aroundHero = new Path2D();
    aroundHero.arc(col + 0.5, row + 0.5, 0.48, 0, 2 * Math.PI);
    aroundHero.rect(-1, -1, widthOf(whole.rows) + 2, whole.rows.length + 2);
    pen.save();
    pen.clip(aroundHero, "evenodd");
    paintWay(pen, agentPath, WAYS.agent, 0.13);
    paintWay(pen, path, WAYS.player, -0.13);
    pen.restore();
  };

function stageEnding(play: Play, board: Board, { hasEnded, showsMap }: Ending) {
  const status = play.status.value;
  if (status !== "won" && status !== "lost") {
    hasEnded.value = showsMap.value = false;
    return;
  }
  const timers: number[] = [];
  const after = (ms: number, signal: Signal<boolean>) => {
    const reveal = () => {
      signal.value = true;
    };
    // The board may not have been shown the last move yet, so it is asked a moment later.
    timers.push(
      setTimeout(() => timers.push(setTimeout(reveal, 1000 * board.secondsToSettle + ms))),
    );
  };
  after(RESULT_MS, hasEnded);
  // After a loss the map would spoil the next try, so it waits to be asked for.
  if (status === "won") after(MAP_MS, showsMap);
  return () => {
    timers.forEach(clearTimeout);
  };
}
