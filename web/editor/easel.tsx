import { effect, type Signal, useSignal } from "@preact/signals";
import type { Board } from "../board/board";
import { paintCross } from "../board/cues";
import { cellsBetween, nudged, paintCursor } from "../board/cursor";
import { COMPASS, type Point } from "../board/geometry";
import { bindGestures } from "../board/gestures";
import { LOOKS } from "../painters";
import type { Look, Tile } from "../painters/look";
import { pointOfKey } from "../play/input";
import type { Cell } from "../runtime/protocol";
import { BoardView } from "../ui/board-view";
import { TileIcon } from "../ui/picture";
import type { Draft } from "./draft";

interface Props {
  draft: Draft;
  /** Which of the game's tiles is in hand. */
  brush: Signal<number>;
}

const tilesOf = (look: Look): Tile[] => look.legend.filter(({ tile }) => tile);

/** The board, to paint on by pointer or keyboard. */
export function Easel({ draft, brush }: Props) {
  const cursor = useSignal<Cell | null>(null);

  function paint(cells: Cell[], gesture?: unknown): void {
    const game = draft.sketch.value?.view.game;
    const tiles = game ? tilesOf(LOOKS[game]) : [];
    const tile = (tiles[brush.value] ?? tiles[0])?.tile;
    if (tile && cells.length) draft.change({ cells, tile }, gesture);
  }

  function connect(board: Board): () => void {
    const showing = effect(() => {
      const [view, fault, at] = [draft.sketch.value?.view, draft.verdict.value?.cell, cursor.value];
      if (!view) return;
      const { painter, danger } = LOOKS[view.game];
      board.setOverlay((pen, scene) => {
        danger?.(pen, scene);
        if (fault) paintCursor(pen, fault, "#ff4d5e");
        if (fault) paintCross(pen, fault, 0.7);
        if (at) paintCursor(pen, at);
      });
      board.show(painter, view, true);
      if (at) board.lookAt(at);
    });
    const listening = bindGestures(board, {
      drag(first) {
        // Nothing is painted until the press moves or lifts: it may be the start of a pinch.
        let [last, waiting] = [first, [first]];
        const stroke = {
          over(cell: Cell) {
            const cells = cellsBetween(last, cell);
            if (!cells.length) return;
            paint([...waiting, ...cells], stroke);
            [last, waiting] = [cell, []];
          },
          end: (completed: boolean) => completed && paint(waiting, stroke),
        };
        cursor.value = null;
        return stroke;
      },
    });
    return () => [showing, listening].map((each) => each());
  }

  function onKeyDown(event: KeyboardEvent): void {
    const view = draft.sketch.value?.view;
    if (!view || event.ctrlKey || event.metaKey || event.altKey) return;
    const look = LOOKS[view.game];
    const point = pointOfKey(event.code, look);
    const digit = Number(/^Digit([1-9])$/.exec(event.code)?.[1]);
    const at = cursor.value ?? [0, 0];
    if (point) {
      cursor.value = nudged(at, COMPASS[point] as Point, view.rows);
      if (event.shiftKey) paint([cursor.value]);
    } else if (event.key === " " || event.key === "Enter") {
      cursor.value = at;
      paint([at]);
    } else if (digit <= tilesOf(look).length) {
      brush.value = digit - 1;
    } else {
      return;
    }
    event.preventDefault();
  }

  return (
    <BoardView
      label="Map. Arrow keys move the cursor, Space paints, and digits choose a tile."
      options={{ overview: true, still: true }}
      {...{ connect, onKeyDown }}
    />
  );
}

export function Palette({ look, brush }: { look: Look; brush: Signal<number> }) {
  const choose = (index: number) => {
    brush.value = index;
  };
  return (
    <fieldset class="palette" aria-label="Tiles">
      {tilesOf(look).map((tile, index) => (
        <button
          type="button"
          key={tile.name}
          aria-pressed={index === brush.value}
          title={`Key ${index + 1}`}
          onClick={() => choose(index)}
        >
          <TileIcon tile={tile} />
          {tile.name}
        </button>
      ))}
    </fieldset>
  );
}
