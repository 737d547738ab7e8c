// The sea in cross-section: sky, water that darkens with depth, and weedy rock.
import { contour } from "../../board/contour";
import { box, fill, oval, sprite, stroke } from "../../board/draw";
import { type Area, clamp, eachCell, grown, noise, tileAt, widthOf } from "../../board/geometry";
import type { Pen } from "../../board/painter";
import type { View } from "../../runtime/protocol";
import { weed } from "./sprites";

/** The sea's colours at some time of day. */
export interface Light {
  abyss: string;
  rim: string;
  sky: string;
  cloud: string;
  /** At the surface, in the middle and at the bed. */
  water: [string, string, string];
  beams: string;
  rock: string;
  rockTop: string;
  pebbles: [string, string];
}

/** Cells of sky above the map, so that every level has a waterline. */
const HEADROOM = 0.4;

export function ground(pen: Pen, { rows }: View, area: Area, light: Light): void {
  const [height, width] = [rows.length, widthOf(rows)];
  const near = grown(area, 1);
  // Beyond the edge the map is taken to go on as it was, so that shapes run off it.
  const is = (tile: string) => (row: number, col: number) =>
    tileAt(rows, clamp(row, 0, height - 1), clamp(col, 0, width - 1)) === tile;
  const isRock = is("#");
  const isAir = is(".");

  const frame = box(0, -HEADROOM, width, height + HEADROOM, 0.25);
  stroke(pen, frame, light.rim, 0.16);
  pen.clip(frame);
  const water = pen.createLinearGradient(0, 0, 0, Math.max(height, 8));
  water.addColorStop(0, light.water[0]);
  water.addColorStop(0.45, light.water[1]);
  water.addColorStop(1, light.water[2]);
  fill(pen, frame, water);
  sunbeams(pen, area, height, light.beams);
  eachCell(rows, near, (_, row, col) => {
    if ((row + col) % 2) fill(pen, box(col, row, 1, 1), "#ffffff0b");
  });

  const isSky = (row: number, col: number) =>
    row < 0 ||
    isAir(row, col) ||
    (isRock(row, col) && (isAir(row, col - 1) || isAir(row, col + 1)));
  fill(pen, contour(area, isSky, { inset: 0, radius: 0.08 }), light.sky);
  eachCell(rows, near, (tile, row, col) => {
    const isOpenSky = [-1, 0, 1].every((by) => isAir(row, col + by));
    if (isOpenSky && noise(row, col) < 0.1) cloud(pen, col + 0.5, row + 0.42, light.cloud);
    if (tile === "~" && tileAt(rows, row + 1, col) === "#" && noise(row, col, 1) < 0.34) {
      sprite(pen, col + 0.5, row + 1.08, 1, () => weed(pen, noise(row, col, 2)));
    }
  });

  const rocks = contour(area, isRock, { inset: 0.03, wobble: 0.1 });
  fill(pen, rocks, light.rockTop);
  pen.save();
  pen.clip(rocks);
  pen.translate(0.03, 0.15);
  fill(pen, rocks, light.rock);
  pen.restore();
  stroke(pen, rocks, "#33294a", 0.06);
  eachCell(rows, near, (tile, row, col) => tile === "#" && pebbles(pen, row, col, light));
}

function sunbeams(pen: Pen, area: Area, height: number, colour: string): void {
  const depth = Math.min(height, 14);
  const light = pen.createLinearGradient(0, 0, 0, depth);
  light.addColorStop(0, `${colour}26`);
  light.addColorStop(1, `${colour}00`);
  for (let col = area.left - 3; col < area.right + 7; col++) {
    if (noise(0, col, 5) > 0.22) continue;
    const wide = 0.5 + noise(0, col, 6);
    const beam = `M${col} 0h${wide}l${wide - depth * 0.35} ${depth}h${-2.2 * wide}Z`;
    fill(pen, new Path2D(beam), light);
  }
}

function cloud(pen: Pen, x: number, y: number, colour: string): void {
  const outline = "M-32 12A10 10 0 0 1-27-7A17 17 0 0 1 5-11A13 13 0 0 1 26-2A7 7 0 0 1 27 12Z";
  sprite(pen, x, y, 1.5, () => fill(pen, outline, colour));
}

export function pebbles(pen: Pen, row: number, col: number, light: Light): void {
  for (const salt of [0, 1] as const) {
    const [x, y] = [col + 0.28 + 0.44 * noise(row, col, salt + 7), row + 0.42 + 0.26 * salt];
    const size = 0.05 + 0.08 * noise(row, col, salt + 9);
    oval(pen, x, y, size * 1.4, size, light.pebbles[salt]);
  }
}
