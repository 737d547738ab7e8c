import { clamp } from "../../board/geometry";
import type { SavedWork } from "../../storage/saved-work";
import { useSavedWork } from "../context";

/** The share of its parent that the pane before each line has, until the line is moved. */
const USUAL_PARTS = { columns: 0.44, code: 0.68, board: 0.72, case: 0.52 };
const MIN_PART = 0.2;
const MAX_PART = 0.8;
const KEY_STEP = 0.04;

type Pane = keyof typeof USUAL_PARTS;

const shareOf = ({ panes }: SavedWork, pane: Pane) => panes.get(pane)?.part ?? USUAL_PARTS[pane];

/** The style of the pane's parent. */
export const splitAt = (saved: SavedWork, pane: Pane) => ({
  "--part": `${100 * shareOf(saved, pane)}%`,
});

/** The line after a pane. It is moved by dragging, or by the arrow keys. */
export function Splitter({ pane, label }: { pane: Pane; label: string }) {
  const saved = useSavedWork();
  const part = shareOf(saved, pane);
  const isUpright = pane === "columns";
  const moveTo = (to: number) => saved.panes.set(pane, { part: clamp(to, MIN_PART, MAX_PART) });
  function drag(event: PointerEvent): void {
    const line = event.currentTarget as HTMLElement;
    if (event.type === "pointerdown") line.setPointerCapture(event.pointerId);
    if (!line.hasPointerCapture(event.pointerId)) return;
    const { left, top, width, height } = (line.parentElement as Element).getBoundingClientRect();
    moveTo(isUpright ? (event.clientX - left) / width : (event.clientY - top) / height);
  }
  function press(event: KeyboardEvent): void {
    const by = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    moveTo(part + by * KEY_STEP);
  }
  return (
    <hr
      class="splitter"
      tabIndex={0}
      aria-label={label}
      aria-orientation={isUpright ? "vertical" : "horizontal"}
      aria-valuenow={Math.round(100 * part)}
      onPointerDown={drag}
      onPointerMove={drag}
      onKeyDown={press}
    />
  );
}
