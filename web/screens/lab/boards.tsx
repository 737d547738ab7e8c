import { effect, useSignal } from "@preact/signals";
import type { Board } from "../../board/board";
import type { Viewpoint } from "../../board/camera";
import { paintCursor } from "../../board/cues";
import { cellsBetween, nudged, sameCell } from "../../board/geometry";
import { bindGestures } from "../../board/gestures";
import { paintCoordinates } from "../../board/numbers";
import { presentationOf } from "../../painters";
import { t } from "../../runtime/language";
import type { Cell, View } from "../../runtime/protocol";
import { gameInfo } from "../../state/catalogue";
import type { MapLab } from "../../state/map-lab";
import { BoardView } from "../../ui/board-view";
import { directionOfKey } from "../../ui/keys";
import { useApp } from "../context";
import { traceOverlay } from "./overlay";

/** One method's search. A drag moves an end, or pans. A tap lays or clears an obstacle. */
export function LabBoard({
  lab,
  side,
  viewpoint,
  opening,
}: {
  lab: MapLab;
  side: number;
  viewpoint: Viewpoint;
  /** What to show until Python has answered. */
  opening?: View;
}) {
  const { engine, catalogue } = useApp();
  const cursor = useSignal<Cell | null>(null);
  const carried = useSignal<ReturnType<MapLab["beginDrag"]> | null>(null);

  function connect(board: Board): () => void {
    if (opening) board.show(presentationOf(opening.game).painter, opening, true);
    const stopShowing = effect(() => {
      const experiment = lab.experiment.value;
      const [trace, at] = [experiment?.traces[side], cursor.value];
      if (!experiment || !trace) return;
      const view =
        (!experiment.are_states_cells && lab.explanations.value[side]?.view) || experiment.view;
      const { painter, danger } = presentationOf(view.game);
      const search = traceOverlay(experiment, side, lab.stepper.step.value);
      board.setOverlay((pen, scene) => {
        danger?.(pen, scene);
        search(pen, scene);
        paintCoordinates(pen, scene);
        if (at) paintCursor(pen, at, "#ff6fb5");
      });
      board.show(painter, view, true);
      if (at) board.lookAt(at);
    });
    const stopListening = bindGestures(board, {
      tap: (cell) => lab.beginDrag(cell).end(true),
      drag(first) {
        const isEnd = lab.experiment.value?.ends.some((end) => sameCell(end, first));
        if (!isEnd && !lab.isDrawing.value) return null;
        const drag = lab.beginDrag(first);
        let last = first;
        return {
          over(cell) {
            if (!sameCell(cell, last)) drag.over(cellsBetween(last, cell));
            last = cell;
          },
          end: drag.end,
        };
      },
    });
    return () => {
      stopShowing();
      stopListening();
    };
  }

  /** Space is a click, except on an end: there it picks up, and then puts down. */
  function onKeyDown(event: KeyboardEvent): void {
    const { view, ends } = lab.experiment.value ?? {};
    if (!view || lab.isPresenting.value || event.ctrlKey || event.metaKey || event.altKey) return;
    const at = cursor.value ?? view.position;
    const direction = directionOfKey(event.code, gameInfo(catalogue, view.game));
    if (direction) {
      cursor.value = nudged(at, direction.offset, view.rows);
      carried.value?.over([cursor.value]);
    } else if (event.key === " ") {
      const drag = carried.value ?? lab.beginDrag(at);
      const picksUp = !carried.value && ends?.some((end) => sameCell(end, at));
      if (!picksUp) drag.end(true);
      carried.value = picksUp ? drag : null;
      cursor.value = at;
    } else {
      return;
    }
    event.preventDefault();
  }

  function putDown(): void {
    carried.value?.end(true);
    carried.value = null;
  }

  return (
    <BoardView
      engine={engine}
      label={t(
        "Search. Arrow keys move the cursor. Space lays or clears an obstacle, or carries an end.",
      )}
      options={{ overview: true, still: true, viewpoint }}
      status={lab.experiment.value?.view.status ?? "loading"}
      steps={lab.stepper.step.value}
      onBlur={putDown}
      connect={connect}
      onKeyDown={onKeyDown}
    />
  );
}
