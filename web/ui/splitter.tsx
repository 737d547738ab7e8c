import { clamp } from "../board/geometry";

const [LEAST, MOST, KEY_STEP] = [0.2, 0.8, 0.04];

interface Props {
  label: string;
  /** Whether it stands between two panes that are side by side. */
  isUpright?: boolean;
  /** The share of its parent that the first pane has. */
  part: number;
  onMove(part: number): void;
}

/** The line between two panes. It is moved by dragging, or by the arrow keys. */
export function Splitter({ label, isUpright, part, onMove }: Props) {
  function drag(event: PointerEvent): void {
    const line = event.currentTarget as HTMLElement;
    if (event.type === "pointerdown") line.setPointerCapture(event.pointerId);
    if (!line.hasPointerCapture(event.pointerId)) return;
    const { left, top, width, height } = (line.parentElement as Element).getBoundingClientRect();
    const to = isUpright ? (event.clientX - left) / width : (event.clientY - top) / height;
    onMove(clamp(to, LEAST, MOST));
  }
  function press(event: KeyboardEvent): void {
    const by = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    onMove(clamp(part + by * KEY_STEP, LEAST, MOST));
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
