import { type Signal, useSignal } from "@preact/signals";
import { paintCross, paintCursor } from "../../board/cues";
import { nudged } from "../../board/geometry";
import type { Overlay } from "../../board/painter";
import { presentationOf } from "../../painters";
import type { Tile } from "../../painters/presentation";
import { t } from "../../runtime/language";
import type { Cell, GameName } from "../../runtime/protocol";
import { gameInfo } from "../../state/catalogue";
import type { Draft } from "../../state/draft";
import { directionOfKey, hasModifier } from "../../ui/keys";
import { TileIcon } from "../../ui/picture";
import { MapView } from "../board-view";
import { useApp } from "../context";

interface Props {
  draft: Draft;
  /** Which of the game's tiles is selected. */
  brush: Signal<number>;
}

const tilesOf = (game: GameName): Tile[] => presentationOf(game).legend.filter(({ tile }) => tile);

/** The board, to paint on by pointer or keyboard. */
export function EditorBoard({ draft, brush }: Props) {
  const { catalogue } = useApp();
  const cursor = useSignal<Cell | null>(null);

  function paint(cells: Cell[], gesture?: unknown): void {
    const game = draft.preview.value?.view.game;
    const tiles = game ? tilesOf(game) : [];
    const tile = (tiles[brush.value] ?? tiles[0])?.tile;
    if (tile && cells.length) draft.paint(cells, tile, gesture);
  }

  function map() {
    const view = draft.preview.value?.view;
    const fault = draft.finding.value?.cell;
    const at = cursor.value;
    const marks: Overlay = (pen) => {
      if (fault) paintCursor(pen, fault, "#ff4d5e");
      if (fault) paintCross(pen, fault, 0.7);
      if (at) paintCursor(pen, at);
    };
    return view && { view, overlays: [presentationOf(view.game).danger, marks], lookAt: at };
  }

  /** Nothing is painted until the press moves or lifts: it may be the start of a pinch. */
  function drag(first: Cell) {
    let waiting = [first];
    const stroke = {
      over(cells: Cell[]) {
        paint([...waiting, ...cells], stroke);
        waiting = [];
      },
      end: (completed: boolean) => completed && paint(waiting, stroke),
    };
    cursor.value = null;
    return stroke;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const view = draft.preview.value?.view;
    if (!view || hasModifier(event)) return;
    const direction = directionOfKey(event.code, gameInfo(catalogue, view.game));
    const digit = Number(/^Digit([1-9])$/.exec(event.code)?.[1]);
    const at = cursor.value ?? [0, 0];
    if (direction) {
      cursor.value = nudged(at, direction.offset, view.rows);
      if (event.shiftKey) paint([cursor.value]);
    } else if (event.key === " " || event.key === "Enter") {
      cursor.value = at;
      paint([at]);
    } else if (digit <= tilesOf(view.game).length) {
      brush.value = digit - 1;
    } else {
      return;
    }
    event.preventDefault();
  }

  return (
    <MapView
      label={t("Map. Arrow keys move the cursor, Space paints, and digits choose a tile.")}
      map={map}
      gestures={{ drag }}
      onKeyDown={onKeyDown}
    />
  );
}

export function Palette({ game, brush }: { game: GameName; brush: Signal<number> }) {
  const choose = (index: number) => {
    brush.value = index;
  };
  return (
    <fieldset class="palette" aria-label={t("Tiles")}>
      {tilesOf(game).map((tile, index) => (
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
