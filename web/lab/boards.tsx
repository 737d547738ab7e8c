import { effect, useSignal } from "@preact/signals";
import type { Board } from "../board/board";
import { cellsBetween, nudged, paintCursor } from "../board/cursor";
import { COMPASS, type Point, sameCell } from "../board/geometry";
import { bindGestures } from "../board/gestures";
import { LOOKS } from "../painters";
import { pointOfKey } from "../play/input";
import type { Cell } from "../runtime/protocol";
import { BoardView } from "../ui/board-view";
import type { Bench } from "./bench";
import { traceOverlay } from "./overlay";

/** One method's search. Drag on it to move an end or to lay and clear obstacles. */
export function LabBoard({ bench, side }: { bench: Bench; side: number }) {
  const cursor = useSignal<Cell | null>(null);
  const carried = useSignal<ReturnType<Bench["beginDrag"]> | null>(null);

  function connect(board: Board): () => void {
    const showing = effect(() => {
      const { view, traces } = bench.experiment.value ?? {};
      const [trace, at] = [traces?.[side], cursor.value];
      if (!view || !trace) return;
      const { painter, danger } = LOOKS[view.game];
      const working = traceOverlay(trace, bench.step.value);
      board.setOverlay((pen, scene) => {
        danger?.(pen, scene);
        working(pen, scene);
        if (at) paintCursor(pen, at, "#ff6fb5");
      });
      board.show(painter, view, true);
      if (at) board.lookAt(at);
    });
    const listening = bindGestures(board, {
      drag(first) {
        const drag = bench.beginDrag(first);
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
    return () => [showing, listening].map((each) => each());
  }

  /** Space is a click, except on an end: there it picks up, and then puts down. */
  function onKeyDown(event: KeyboardEvent): void {
    const { view, ends } = bench.experiment.value ?? {};
    if (!view || event.ctrlKey || event.metaKey || event.altKey) return;
    const at = cursor.value ?? view.position;
    const point = pointOfKey(event.code, LOOKS[view.game]);
    if (point) {
      cursor.value = nudged(at, COMPASS[point] as Point, view.rows);
      carried.value?.over([cursor.value]);
    } else if (event.key === " ") {
      const drag = carried.value ?? bench.beginDrag(at);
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
      label="Search. Arrow keys move the cursor. Space lays or clears an obstacle, or carries an end."
      options={{ overview: true, still: true }}
      status={bench.experiment.value?.view.status ?? "loading"}
      steps={bench.step.value}
      onBlur={putDown}
      {...{ connect, onKeyDown }}
    />
  );
}
