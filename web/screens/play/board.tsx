import { effect, type Signal } from "@preact/signals";
import type { Board } from "../../board/board";
import { PATH_COLOURS, paintCursor, paintPath } from "../../board/cues";
import { widthOf } from "../../board/geometry";
import { bindGestures } from "../../board/gestures";
import { paintCoordinates } from "../../board/numbers";
import type { Overlay } from "../../board/painter";
import { presentationOf } from "../../painters";
import type { Catalogue, ReviewJson } from "../../runtime/protocol";
import { hidesAnswers } from "../../state/assignment";
import { gameInfo } from "../../state/catalogue";
import type { Play } from "../../state/play";
import type { Services } from "../../state/services";
import { directionOfSwipe } from "../../ui/keys";
import { BoardView, undimmed } from "../board-view";
import { useApp } from "../context";
import { playSounds } from "./sounds";

/** How long after the last move the result appears, and then the whole map. */
const RESULT_MS = 500;
const MAP_MS = 1500;

export function PlayBoard({ play, label }: { play: Play; label: string }) {
  const app = useApp();
  return (
    <BoardView
      label={label}
      status={play.status.value}
      steps={play.view.value?.steps ?? 0}
      connect={(board) => connect(play, board, app)}
    />
  );
}

/** Paints a play on a board, and sends it the board's gestures. */
function connect(play: Play, board: Board, services: Services): (() => void)[] {
  const { catalogue } = services;
  board.onPaint = () => {
    board.onPaint = () => {};
    performance.mark("mazework:board");
  };
  play.onLegalMove = (move) => {
    const game = play.view.value?.game;
    const direction =
      game && gameInfo(catalogue, game).directions.find(({ word }) => word === move);
    if (direction) board.anticipate(direction.offset);
  };
  return [
    effect(() => show(play, board, catalogue)),
    playSounds(play, services),
    effect(() => revealEnding(play, board)),
    bindGestures(board, {
      tap: (cell) => play.travel(cell),
      swipe(direction) {
        const game = play.view.value?.game;
        if (game) play.move(directionOfSwipe(direction, gameInfo(catalogue, game)).word);
      },
    }),
  ];
}

function show(play: Play, board: Board, catalogue: Catalogue): void {
  const review = play.showsMap.value ? play.scoring.review.value : null;
  const view = play.view.value;
  const frame = play.frame.value;
  if (!view) return;
  const { painter, danger } = presentationOf(view.game);
  const { directions } = gameInfo(catalogue, view.game);
  const hinted = directions.find(({ word }) => word === frame?.hint?.move);
  board.showHint(frame?.hint ? { offset: hinted?.offset ?? null } : null);
  const cursor = play.exploredCell.value;
  const help = play.showsDanger.value && danger;
  const explored: Overlay | null =
    cursor &&
    ((pen, scene) => {
      if (help) help(pen, scene);
      paintCursor(pen, cursor);
    });
  const paths =
    review && bothPaths(hidesAnswers(catalogue) ? { ...review, best_path: [] } : review);
  const marks = explored ?? paths ?? help;
  // A message that names a cell needs the numbers of the rows and the columns.
  const namesCell = [view, frame?.refusal].some((message) => message?.fields?.cell);
  const numbered: Overlay = (pen, scene) => {
    if (marks) marks(pen, scene);
    paintCoordinates(pen, scene);
  };
  board.setOverlay(namesCell ? numbered : marks || null);
  board.lookAt(cursor);
  board.show(painter, review ? undimmed(review.whole_map) : view, !frame || !!frame.level);
  if (review) board.showAll();
  if (frame?.refusal) board.showRefusal(frame.refusal);
}

const bothPaths =
  ({ path, best_path, whole_map: whole }: ReviewJson): Overlay =>
  (pen) => {
    const [row, col] = whole.position;
    const aroundPiece = new Path2D();
    aroundPiece.arc(col + 0.5, row + 0.5, 0.48, 0, 2 * Math.PI);
    aroundPiece.rect(-1, -1, widthOf(whole.rows) + 2, whole.rows.length + 2);
    pen.save();
    pen.clip(aroundPiece, "evenodd");
    paintPath(pen, best_path, PATH_COLOURS.agent, 0.13);
    paintPath(pen, path, PATH_COLOURS.player, -0.13);
    pen.restore();
  };

function revealEnding({ status, showsResult, showsMap }: Play, board: Board) {
  if (status.value !== "won" && status.value !== "lost") {
    showsResult.value = showsMap.value = false;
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
  after(RESULT_MS, showsResult);
  // After a loss the map would spoil the next try, so it waits to be asked for.
  if (status.value === "won") after(MAP_MS, showsMap);
  return () => {
    timers.forEach(clearTimeout);
  };
}
