import { useComputed, useSignal } from "@preact/signals";
import { paintCursor } from "../../board/cursor";
import { sameCell } from "../../board/geometry";
import type { Overlay } from "../../board/painter";
import type { Cell, CellsActivity } from "../../runtime/protocol";
import { Reply } from "./parts";
import { cellText, TapBoard } from "./tap-board";

interface Props {
  activity: CellsActivity;
  isDone: boolean;
  onDone(): void;
}

export function TapCells({ activity: { map, cells }, isDone, onDone }: Props) {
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
  const named = found.value.map(cellText).join(", ");
  return (
    <>
      <TapBoard {...{ map, overlay, wrong, onTap }} />
      <Reply isRight={miss ? false : named ? true : undefined}>
        {miss
          ? `That is ${cellText(miss)}: row ${miss[0]}, column ${miss[1]}. Try another cell.`
          : !named
            ? "The numbers at the edge are the rows and the columns."
            : `Yes: ${named}.${left ? ` ${left} more to find.` : ""}`}
      </Reply>
    </>
  );
}
