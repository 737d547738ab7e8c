// A garden at night: a floor of flagstones, walls of clipped leaves, and a violet fog over the rest.
import { contour } from "../../board/contour";
import { box, disc, fill, oval, sprite, stroke } from "../../board/draw";
import { type Area, eachCell, grown, noise, type Point, tileAt } from "../../board/geometry";
import type { Pen } from "../../board/painter";
import type { CatView } from "../../runtime/protocol";
import { cushion, pawPrint } from "./sprites";

/** Which way a paw print points, by its letter in the view. */
const HEADINGS: Record<string, Point> = {
  N: { x: 0, y: -1 },
  E: { x: 1, y: 0 },
  S: { x: 0, y: 1 },
  W: { x: -1, y: 0 },
};

export const NIGHT = "#1d1838";
export const FOG = "#4a4185";
export const WALL = "#2f8f62";
export const STONE = "#f0d9ac";
const STONES = [STONE, "#ecd2a1", "#f4e0b8", "#e9cf9f"];

export function ground(pen: Pen, view: CatView, area: Area): void {
  const { rows } = view;
  const near = grown(area, 1);
  const isWall = (row: number, col: number) => tileAt(rows, row, col) === "#";
  const isFog = (row: number, col: number) => tileAt(rows, row, col) === "?";

  fill(
    pen,
    contour(area, (row, col) => !!tileAt(rows, row, col), { inset: 0.3, radius: 0.1 }),
    "#b9966a",
  );
  eachCell(rows, near, (tile, row, col) => {
    if (tile !== "#" && tile !== "?") flagstone(pen, view, row, col);
  });

  const fog = contour(area, isFog, { inset: 0.02, wobble: 0.08 });
  eachCell(rows, near, (tile, row, col) => {
    if (tile === "?") fill(pen, box(col, row, 1.01, 1.01), "#6f64b8");
    if (tile === "#") shadeWallFoot(pen, view, row, col);
  });
  stroke(pen, fog, "#6f64b833", 0.34);
  stroke(pen, fog, "#7d72c4", 0.1);
  fill(pen, fog, FOG);
  eachCell(rows, near, (tile, row, col) => tile === "?" && fogTexture(pen, row, col));

  const walls = contour(area, isWall, { inset: 0.04, radius: 0.26 });
  pen.translate(0, 0.13);
  fill(pen, walls, "#150f2a55");
  pen.translate(0, -0.1);
  fill(pen, walls, "#1b5a48");
  pen.translate(0, -0.13);
  fill(pen, walls, WALL);
  stroke(pen, walls, "#49ab74", 0.04);
  pen.translate(0, 0.1);
  eachCell(rows, near, (tile, row, col) => tile === "#" && leaves(pen, row, col));
}

export function flagstone(pen: Pen, view: CatView | null, row: number, col: number): void {
  const colour = STONES[Math.floor(noise(row, col) * STONES.length)] ?? STONE;
  fill(pen, box(col + 0.025, row + 0.025, 0.95, 0.95, 0.12), colour);
  if (!view) return;
  const tile = tileAt(view.rows, row, col);
  const towards = HEADINGS[tileAt(view.prints, row, col)];
  sprite(pen, col + 0.5, row + 0.5, 1, () => {
    if (tile === "S") cushion(pen);
    if (tile !== "_" || !towards) return;
    pen.rotate(Math.atan2(towards.y, towards.x));
    pawPrint(pen, -20, -11, "#cfac76");
    pawPrint(pen, 12, 11, "#cfac76");
  });
}

/** Under a wall's rounded corners there is fog on the foggy sides, and night outside the maze. */
function shadeWallFoot(pen: Pen, { rows }: CatView, row: number, col: number): void {
  for (const down of [-1, 1]) {
    for (const across of [-1, 1]) {
      const around = [tileAt(rows, row + down, col), tileAt(rows, row, col + across)];
      around.push(tileAt(rows, row + down, col + across));
      if (around.every((tile) => tile === "?" || tile === "#")) {
        fill(pen, box(col + (across + 1) / 4, row + (down + 1) / 4, 0.5, 0.5), FOG);
      }
    }
  }
}

function fogTexture(pen: Pen, row: number, col: number): void {
  const [x, y] = [col + 0.35 + 0.3 * noise(row, col, 1), row + 0.35 + 0.3 * noise(row, col, 2)];
  const kind = noise(row, col, 3);
  if (kind < 0.5) {
    sprite(pen, x, y, 0.8 + kind, () => {
      const cloud = "M-30 12A11 11 0 0 1-26-9A17 17 0 0 1 6-14A13 13 0 0 1 26-3A8 8 0 0 1 26 12Z";
      fill(pen, cloud, kind < 0.25 ? "#554b96" : "#433a7b");
    });
  } else if (kind > 0.85) {
    disc(pen, x, y, 0.028, "#b9b0f2");
  }
}

export function leaves(pen: Pen, row: number, col: number): void {
  for (let leaf = 0; leaf < 5; leaf++) {
    const x = col + 0.2 + 0.6 * noise(row, col, leaf);
    const y = row + 0.1 + 0.15 * leaf;
    oval(pen, x, y, 0.1, 0.06, leaf % 2 ? "#277d58" : "#46a873");
  }
  if (noise(row, col, 9) < 0.13) {
    const [x, y] = [col + 0.3 + 0.4 * noise(row, col, 10), row + 0.4];
    disc(pen, x, y, 0.085, noise(row, col, 11) < 0.5 ? "#ffc2dd" : "#fff");
    disc(pen, x, y, 0.035, "#f7b733");
  }
}
