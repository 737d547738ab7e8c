import { effect, type Signal, useSignal } from "@preact/signals";
import type { Board } from "../../board/board";
import { paintCross, paintCursor } from "../../board/cues";
import { cellsBetween, nudged } from "../../board/geometry";
import { bindGestures } from "../../board/gestures";
import { presentationOf } from "../../painters";
import type { GamePresentation, Tile } from "../../painters/presentation";
import { t } from "../../runtime/language";
import type { Cell } from "../../runtime/protocol";
import { gameInfo } from "../../state/catalogue";
import type { Draft } from "../../state/draft";
import { BoardView } from "../../ui/board-view";
import { directionOfKey } from "../../ui/keys";
import { TileIcon } from "../../ui/picture";
import { useApp } from "../context";

interface Props {
  draft: Draft;
  /** Which of the game's tiles is selected. */
  brush: Signal<number>;
}

const tilesOf = (presentation: GamePresentation): Tile[] =>
  presentation.legend.filter(({ tile }) => tile);

/** The board, to paint on by pointer or keyboard. */
export function EditorBoard({ draft, brush }: Props) {
  const { engine, catalogue } = useApp();
  const cursor = useSignal<Cell | null>(null);

  function paint(cells: Cell[], gesture?: unknown): void {
    const game = draft.preview.value?.view.game;
    const tiles = game ? tilesOf(presentationOf(game)) : [];
    const tile = (tiles[brush.value] ?? tiles[0])?.tile;
    if (tile && cells.length) draft.paint(cells, tile, gesture);
  }

  function connect(board: Board): () => void {
    const stopShowing = effect(() => {
      const view = draft.preview.value?.view;
      const fault = draft.finding.value?.cell;
      const at = cursor.value;
      if (!view) return;
      const { painter, danger } = presentationOf(view.game);
      board.setOverlay((pen, scene) => {
        danger?.(pen, scene);
        if (fault) paintCursor(pen, fault, "#ff4d5e");
        if (fault) paintCross(pen, fault, 0.7);
        if (at) paintCursor(pen, at);
      });
      board.show(painter, view, true);
      if (at) board.lookAt(at);
    });
    const stopListening = bindGestures(board, {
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
    return () => {
      stopShowing();
      stopListening();
    };
  }

  function onKeyDown(event: KeyboardEvent): void {
    const view = draft.preview.value?.view;
    if (!view || event.ctrlKey || event.metaKey || event.altKey) return;
    const presentation = presentationOf(view.game);
    const direction = directionOfKey(event.code, gameInfo(catalogue, view.game));
    const digit = Number(/^Digit([1-9])$/.exec(event.code)?.[1]);
    const at = cursor.value ?? [0, 0];
    if (direction) {
      cursor.value = nudged(at, direction.offset, view.rows);
      if (event.shiftKey) paint([cursor.value]);
    } else if (event.key === " " || event.key === "Enter") {
      cursor.value = at;
      paint([at]);
    } else if (digit <= tilesOf(presentation).length) {
      brush.value = digit - 1;
    } else {
      return;
    }
    event.preventDefault();
  }

  return (
    <BoardView
      engine={engine}
      label={t("Map. Arrow keys move the cursor, Space paints, and digits choose a tile.")}
      options={{ overview: true, still: true }}
      connect={connect}
      onKeyDown={onKeyDown}
    />
  );
}

export function Palette({
  presentation,
  brush,
}: {
  presentation: GamePresentation;
  brush: Signal<number>;
}) {
  const choose = (index: number) => {
    brush.value = index;
  };
  return (
    <fieldset class="palette" aria-label={t("Tiles")}>
      {tilesOf(presentation).map((tile, index) => (
        <button
          type="button"
          key={tile.name}
          aria-pressed={index === brush.value}
          title={t("Key {digit}", { digit: index + 1 })}
          onClick={() => choose(index)}
        >
          <TileIcon tile={tile} />
          {tile.name}
        </button>
      ))}
    </fieldset>
  );
}
