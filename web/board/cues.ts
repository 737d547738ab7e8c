// What the board draws over any game: refusals, hints and endings.
import type { Cell, Refusal } from "../runtime/protocol";
import { box, circle, faded, fill, line, sprite, stroke, TURN } from "./draw";
import { centreOf, easeOut, noise, type Point } from "./geometry";
import type { Pen, Scene } from "./painter";

export const CUE_SECONDS = 1.6;
export const PATH_COLOURS = { player: "#ffd84d", agent: "#ff6fb5" };
const ALARM = "#ff4d5e";
const GOLD = "#ffd84d";
const CONFETTI = [GOLD, "#ff7aa8", "#6ee7c8", "#7cc4ff", "#ffffff", "#ff9d4d"];

export function paintRefusal(pen: Pen, { cell, zone }: Refusal, age: number): void {
  faded(pen, 2.5 * (1 - age / CUE_SECONDS), () => {
    if (zone) {
      const [[top, left], [bottom, right]] = zone;
      const lane = box(left + 0.05, top + 0.05, right - left + 0.9, bottom - top + 0.9, 0.3);
      fill(pen, lane, `${ALARM}55`);
      stroke(pen, lane, ALARM, 0.06);
    }
    if (cell) paintCross(pen, cell, 0.6 + 0.4 * easeOut(age * 6));
  });
}

export function paintCross(pen: Pen, cell: Cell, size = 1): void {
  const { x, y } = centreOf(cell);
  sprite(pen, x, y, size, () => {
    stroke(pen, "M-20-20L20 20M20-20L-20 20", "#fff", 24);
    stroke(pen, "M-20-20L20 20M20-20L-20 20", ALARM, 13);
  });
}

/** An arrow for a step in that direction, or a ring for a move that is no step. */
export function paintHint(pen: Pen, { view, time }: Scene, offset: Cell | null): void {
  const { x, y } = centreOf(view.position);
  const pulse = Math.sin(6 * time);
  if (!offset) {
    stroke(pen, circle(x, y, 0.66 + 0.05 * pulse), "#3a2a00", 0.17);
    stroke(pen, circle(x, y, 0.66 + 0.05 * pulse), GOLD, 0.1);
    return;
  }
  const towards = { x: offset[1], y: offset[0] };
  const reach = 0.98 + 0.06 * pulse;
  sprite(pen, x + towards.x * reach, y + towards.y * reach, 1, () => {
    const arrow = "M-28-11H0V-27L31 0 0 27V11H-28Z";
    pen.rotate(Math.atan2(towards.y, towards.x));
    stroke(pen, arrow, "#3a2a00", 11);
    fill(pen, arrow, GOLD);
  });
}

export function paintVictory(pen: Pen, at: Point, age: number, scale: number): void {
  const unit = Math.max(1, 44 / scale); // The same size on screen, however big the map.
  faded(pen, 1 - age / 0.6, () =>
    stroke(pen, circle(at.x, at.y, unit * 5 * age), GOLD, 0.2 * unit),
  );
  faded(pen, 3 * (1 - age / CUE_SECONDS), () => {
    for (let flake = 0; flake < 70; flake++) {
      const angle = TURN * noise(flake, 1);
      const flown = unit * (1 + 4.5 * noise(flake, 2)) * easeOut(age / 1.1);
      const x = at.x + Math.cos(angle) * flown;
      const y = at.y + Math.sin(angle) * flown + unit * (1.6 * age * age - age);
      sprite(pen, x, y, unit, () => {
        pen.rotate(angle + age * 9 * noise(flake, 3));
        pen.fillStyle = CONFETTI[flake % CONFETTI.length] ?? GOLD;
        pen.fillRect(-11, -6 * Math.cos(age * 11 + flake), 22, 12 * Math.cos(age * 11 + flake));
      });
    }
  });
}

/** Darkens the board around the piece, after a loss. */
export function paintDefeat(pen: Pen, { area }: Scene, at: Point, age: number): void {
  const [width, height] = [area.right - area.left, area.bottom - area.top];
  const radius = 1.2 + Math.max(width, height) * (1 - easeOut(age / 0.9));
  const dark = pen.createRadialGradient(at.x, at.y, radius * 0.7, at.x, at.y, radius * 2);
  dark.addColorStop(0, "#0a0a1e00");
  dark.addColorStop(1, "#0a0a1e99");
  fill(pen, box(area.left, area.top, width, height), dark);
}

/** A path through the map. Teleports are dotted. `shift` keeps two paths from overlapping. */
export function paintPath(
  pen: Pen,
  cells: readonly Cell[],
  colour: string,
  shift = 0,
  weight = 1,
): void {
  const walked = new Path2D();
  const leapt = new Path2D();
  const points = cells.map(centreOf).map(({ x, y }) => ({ x: x + shift, y: y + shift }));
  points.forEach((to, index) => {
    const from = points[index - 1] ?? to;
    (Math.hypot(to.x - from.x, to.y - from.y) > 1.5 ? leapt : walked).addPath(line([from, to]));
  });
  stroke(pen, walked, "#14122bcc", 0.13 * weight + 0.09);
  stroke(pen, walked, colour, 0.13 * weight);
  pen.setLineDash([0.02, 0.25]);
  stroke(pen, leapt, colour, 0.1);
  pen.setLineDash([]);
}

export function paintCursor(pen: Pen, [row, col]: Cell, colour = "#fff", weight = 1): void {
  const frame = box(col, row, 1, 1, 0.15);
  stroke(pen, frame, "#14122b", 0.18 * weight);
  stroke(pen, frame, colour, 0.1 * weight);
}

/** Those that `addArrow` has gathered. */
export function paintArrows(pen: Pen, arrows: Path2D, colour: string): void {
  stroke(pen, arrows, "#14122b", 0.09);
  fill(pen, arrows, colour);
  stroke(pen, arrows, colour, 0.035);
}
