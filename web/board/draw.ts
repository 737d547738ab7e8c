// The few strokes that all the art is made of.
import type { Cell } from "../runtime/protocol";
import { centreOf, type Point } from "./geometry";
import type { Pen } from "./painter";

export const TURN = 2 * Math.PI;
const paths = new Map<string, Path2D>();

function pathOf(outline: string | Path2D): Path2D {
  if (typeof outline !== "string") return outline;
  const path = paths.get(outline) ?? new Path2D(outline);
  paths.set(outline, path);
  return path;
}

/** Fills an outline: a path, or a fixed string of SVG path data. */
export function fill(pen: Pen, outline: string | Path2D, colour: string | CanvasGradient): void {
  pen.fillStyle = colour;
  pen.fill(pathOf(outline));
}

export function stroke(pen: Pen, outline: string | Path2D, colour: string, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineCap = pen.lineJoin = "round";
  pen.stroke(pathOf(outline));
}

export function oval(pen: Pen, x: number, y: number, rx: number, ry: number, colour: string): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.ellipse(x, y, Math.max(rx, 0), Math.max(ry, 0), 0, 0, TURN);
  pen.fill();
}

export function disc(pen: Pen, x: number, y: number, radius: number, colour: string): void {
  oval(pen, x, y, radius, radius, colour);
}

export function circle(x: number, y: number, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, Math.max(radius, 0), 0, TURN);
  return path;
}

export function box(x: number, y: number, width: number, height: number, radius = 0): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  return path;
}

export function line(points: readonly Point[]): Path2D {
  const path = new Path2D();
  for (const { x, y } of points) path.lineTo(x, y);
  return path;
}

/** An arrowhead that points from one cell to another: in its middle, or else at its rim. */
export function addArrow(arrows: Path2D, cell: Cell, target: Cell, isInMiddle: boolean): void {
  const [from, to] = [centreOf(cell), centreOf(target)];
  const far = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  if (!far) return;
  const [across, down] = [(to.x - from.x) / far, (to.y - from.y) / far];
  const out = isInMiddle ? 0.16 : 0.57;
  const size = (isInMiddle ? 0.26 : 0.13) / Math.hypot(across, down);
  const tip = { x: from.x + out * across, y: from.y + out * down };
  const wing = (side: number) => ({
    x: tip.x - size * (across + 0.55 * side * down),
    y: tip.y - size * (down - 0.55 * side * across),
  });
  arrows.addPath(line([tip, wing(1), wing(-1), tip]));
}

/** Draws with the origin at (x, y) and 100 units to a cell, times `size`. */
export function sprite(pen: Pen, x: number, y: number, size: number, draw: () => void): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(size / 100, size / 100);
  draw();
  pen.restore();
}

export function faded(pen: Pen, opacity: number, draw: () => void): void {
  pen.save();
  pen.globalAlpha *= Math.max(0, Math.min(1, opacity));
  draw();
  pen.restore();
}

/** Centred text, for use inside a sprite. */
export function label(
  pen: Pen,
  text: string,
  x: number,
  y: number,
  size: number,
  colour: string,
  outline = "",
) {
  pen.font = `600 ${size}px Fredoka, system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  if (outline) {
    pen.strokeStyle = outline;
    pen.lineWidth = size / 3;
    pen.lineJoin = "round";
    pen.strokeText(text, x, y);
  }
  pen.fillStyle = colour;
  pen.fillText(text, x, y);
}
