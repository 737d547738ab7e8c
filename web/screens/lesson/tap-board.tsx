import { type ReadonlySignal, useComputed, useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { paintCross, paintCursor } from "../../board/cues";
import { cellText, nudged, sameCell, tileAt } from "../../board/geometry";
import { paintCoordinates } from "../../board/numbers";
import type { Overlay } from "../../board/painter";
import { list, sentences, t, tn } from "../../runtime/language";
import type { Cell, CellReasons, CellsActivity, LessonMap } from "../../runtime/protocol";
import { gameInfo } from "../../state/catalogue";
import { directionOfKey, hasModifier } from "../../ui/keys";
import { MapView } from "../board-view";
import { useApp } from "../context";
import { Rendered, Reply, shapeOf } from "./parts";

interface Props {
  map: LessonMap;
  overlay: ReadonlySignal<Overlay | null>;
  /** The last tap, if it was a wrong one. */
  wrong: ReadonlySignal<Cell | null>;
  onTap(cell: Cell): void;
}

/** A map whose cells are chosen by a tap, or by a cursor and Space. */
export function TapBoard({ map, overlay, wrong, onTap }: Props) {
  const { catalogue } = useApp();
  const { view } = map;
  const cursor = useSignal<Cell | null>(null);
  const latestTap = useRef(onTap);
  latestTap.current = onTap;

  function markedMap() {
    const cross = wrong.value;
    const at = cursor.value;
    const marks: Overlay = (pen) => {
      if (cross) paintCross(pen, cross, 0.8);
      if (at) paintCursor(pen, at, "#ff6fb5");
    };
    return { view, overlays: [overlay.value, paintCoordinates, marks] };
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (hasModifier(event)) return;
    const at = cursor.value ?? view.position;
    const direction = directionOfKey(event.code, gameInfo(catalogue, view.game));
    if (!direction && ![" ", "Enter"].includes(event.key)) return;
    event.preventDefault();
    cursor.value = direction ? nudged(at, direction.offset, view.rows) : at;
    if (!direction) onTap(at);
  }

  const at = cursor.value;
  return (
    <div class="map scrolls tapped" style={shapeOf(map)}>
      <MapView
        label={t("Map. Arrow keys move the cursor, and Space taps its cell.")}
        status="playing"
        map={markedMap}
        gestures={{ tap: (cell) => tileAt(view.rows, ...cell) && latestTap.current(cell) }}
        onKeyDown={onKeyDown}
      />
      <p class="spoken" aria-live="polite">
        {at && t("{cell}, tile {tile}", { cell: cellText(at), tile: tileAt(view.rows, ...at) })}
      </p>
    </div>
  );
}

function WrongCell({ cell, reasons }: { cell: Cell; reasons: CellReasons }) {
  const [row, column] = cell;
  return (
    <>
      {t("That is {cell}: row {row}, column {column}.", { cell: cellText(cell), row, column })}{" "}
      <Rendered html={reasons.texts[reasons.numbers[row]?.[column] ?? -1] ?? ""} />{" "}
      {t("Try another cell.")}
    </>
  );
}

interface TapCellsProps {
  activity: CellsActivity;
  isDone: boolean;
  onDone(): void;
}

export function TapCells({ activity: { map, cells, reasons }, isDone, onDone }: TapCellsProps) {
  const found = useSignal(isDone ? cells : []);
  const wrong = useSignal<Cell | null>(null);
  const overlay = useComputed<Overlay>(() => {
    const marked = found.value;
    return (pen) => marked.map((cell) => paintCursor(pen, cell, "#7ee6b4", 1.3));
  });

  function onTap(tapped: Cell): void {
    const cell = cells.find((each) => sameCell(each, tapped));
    wrong.value = cell ? null : tapped;
    if (cell && !found.value.includes(cell)) found.value = [...found.value, cell];
    if (found.value.length === cells.length) onDone();
  }

  const [miss, left] = [wrong.value, cells.length - found.value.length];
  const named = list(found.value.map(cellText));
  let reply = t("The numbers at the edge are the rows and the columns.");
  if (named)
    reply = sentences(
      t("Right: {cells}.", { cells: named }),
      left > 0 && tn("{count} more to find.", "{count} more to find.", left),
    );
  return (
    <>
      <TapBoard map={map} overlay={overlay} wrong={wrong} onTap={onTap} />
      <Reply isRight={miss ? false : named ? true : undefined}>
        {miss ? <WrongCell cell={miss} reasons={reasons} /> : reply}
      </Reply>
    </>
  );
}
