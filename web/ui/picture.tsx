import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Board } from "../board/board";
import type { Pen } from "../board/painter";
import { presentationOf } from "../painters";
import type { Tile } from "../painters/presentation";
import type { View } from "../runtime/protocol";

/** A still picture of a whole view. */
export function Picture({ view }: { view: View }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    // On a large map the piece is drawn bigger than its cell, and may stand at the edge.
    const options = { overview: true, still: true, inset: view.rows.length > 9 ? 12 : 5 };
    const board = new Board(canvas.current as HTMLCanvasElement, options);
    board.show(presentationOf(view.game).painter, view);
    return board.attach();
  }, [view]);
  return <canvas class="picture" ref={canvas} />;
}

const TILE_PIXELS = 34;

export function TileIcon({ tile }: { tile: Tile }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = Math.round(TILE_PIXELS * devicePixelRatio);
  useEffect(() => {
    const pen = canvas.current?.getContext("2d") as Pen;
    pen.setTransform(size, 0, 0, size, 0, 0);
    pen.clearRect(0, 0, 1, 1);
    tile.icon(pen);
  }, [tile, size]);
  return <canvas class="tile-icon" ref={canvas} width={size} height={size} />;
}
