import { useSignal } from "@preact/signals";
import type { Viewpoint } from "../../board/camera";
import { paintCursor } from "../../board/cues";
import { nudged, sameCell } from "../../board/geometry";
import type { Gestures } from "../../board/gestures";
import { paintCoordinates } from "../../board/numbers";
import type { Overlay } from "../../board/painter";
import { presentationOf } from "../../painters";
import { t } from "../../runtime/language";
import type { Cell, View, Visits } from "../../runtime/protocol";
import { gameInfo } from "../../state/catalogue";
import type { MapLab } from "../../state/lab";
import { directionOfKey, hasModifier } from "../../ui/keys";
import { MapView } from "../board-view";
import { useApp } from "../context";
import { traceOverlay } from "./overlay";

interface Props {
  lab: MapLab;
  side: number;
  viewpoint: Viewpoint;
  /** What to show until Python has answered. */
  opening?: View;
}

/** One method's search. A drag moves an end, or pans. A tap lays or clears an obstacle. */
export function LabBoard({ lab, side, viewpoint, opening }: Props) {
  const { catalogue } = useApp();
  const cursor = useSignal<Cell | null>(null);
  const carried = useSignal<ReturnType<MapLab["beginDrag"]> | null>(null);
  const isEnd = (cell: Cell) => lab.experiment.value?.ends.some((end) => sameCell(end, cell));
  const gestures: Gestures = {
    tap: (cell) => lab.beginDrag(cell).end(true),
    drag: (first) => (isEnd(first) || lab.isDrawing.value ? lab.beginDrag(first) : null),
  };

  function map() {
    const experiment = lab.experiment.value;
    const trace = experiment?.traces[side];
    if (!experiment || !trace) return opening && { view: opening };
    const at = cursor.value;
    const view =
      (!experiment.are_states_cells && lab.explanations.value[side]?.view) || experiment.view;
    const visits = experiment.visits[side] as Visits;
    const overlays: (Overlay | undefined)[] = [
      presentationOf(view.game).danger,
      traceOverlay(experiment, { ...visits, closed: trace.closed }, lab.stepper.step.value),
      paintCoordinates,
      (pen) => at && paintCursor(pen, at, "#ff6fb5"),
    ];
    return { view, overlays, lookAt: at };
  }

  /** Space is a click, except on an end: there it picks up, and then puts down. */
  function onKeyDown(event: KeyboardEvent): void {
    const view = lab.experiment.value?.view;
    if (!view || lab.isPresenting.value || hasModifier(event)) return;
    const at = cursor.value ?? view.position;
    const direction = directionOfKey(event.code, gameInfo(catalogue, view.game));
    if (direction) {
      cursor.value = nudged(at, direction.offset, view.rows);
      carried.value?.over([cursor.value]);
    } else if (event.key === " ") {
      const drag = carried.value ?? lab.beginDrag(at);
      const picksUp = !carried.value && isEnd(at);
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
    <MapView
      label={t(
        "Search. Arrow keys move the cursor. Space lays or clears an obstacle, or carries an end.",
      )}
      options={{ viewpoint }}
      status={lab.experiment.value?.view.status ?? "loading"}
      steps={lab.stepper.step.value}
      onBlur={putDown}
      map={map}
      gestures={gestures}
      onKeyDown={onKeyDown}
    />
  );
}
