import { paintCross } from "../../board/cues";
import { addArrow, box, circle, fill, line, sprite, stroke } from "../../board/draw";
import {
  centreOf,
  clamp,
  eachCell,
  grown,
  mix,
  noise,
  sameCell,
  within,
} from "../../board/geometry";
import { STEP_SECONDS } from "../../board/motion";
import type { Pen, Scene } from "../../board/painter";
import type { Patrol, TideView } from "../../runtime/protocol";
import { dolphins, waterline } from "../sea/figures";
import type { Light } from "../sea/ground";
import { jellyfish, shark, urchin } from "../sea/sprites";

export const DUSK: Light = {
  abyss: "#1c0f33",
  rim: "#4a2560",
  sky: "#ffc29a",
  cloud: "#ffe9d2",
  water: ["#58b0c4", "#3a83b8", "#34509c"],
  beams: "#ffc98a",
  rock: "#46305c",
  rockTop: "#f09a78",
  pebbles: ["#573d70", "#39254e"],
};
const WARNING = "#ffe14d";

export function figures(pen: Pen, scene: Scene<TideView>): void {
  const { view, area } = scene;
  waterline(pen, scene, DUSK.sky);
  urchins(pen, scene);
  const near = grown(area, 2);
  const patrols = [...view.patrols.entries()].filter(([, [, cell]]) => within(near, ...cell));
  if (view.status === "playing") nextCells(pen, patrols);
  for (const [index, patrol] of patrols)
    if (index !== view.catcher) swimmer(pen, scene, patrol, index);
  dolphins(pen, scene);
  if (view.catcher !== null) paintCollision(pen, scene, view.catcher);
}

function urchins(pen: Pen, { view, area, time }: Scene<TideView>): void {
  if (!view.urchins.length) return;
  const closed = new Path2D();
  eachCell(view.spines, area, (tile, row, col) => {
    if (tile !== " ") closed.addPath(box(col, row, 1, 1));
  });
  fill(pen, closed, "#5c173355");
  for (const [, [row, col]] of view.urchins) {
    if (within(grown(area, 2), row, col))
      sprite(pen, col + 0.5, row + 0.5, 1, () => urchin(pen, 0.9, time + 6 * noise(row, col)));
  }
}

/** A dashed ring where each will be after the next tick, and an arrow that leads to it. */
function nextCells(pen: Pen, patrols: [number, Patrol][]): void {
  const rings = new Path2D();
  const arrows = new Path2D();
  for (const [, [, cell, next]] of patrols) {
    const { x, y } = centreOf(next);
    rings.addPath(circle(x, y, 0.42));
    addArrow(arrows, next, [2 * next[0] - cell[0], 2 * next[1] - cell[1]], true);
  }
  fill(pen, rings, "#e0184a66");
  pen.setLineDash([0.11, 0.154]);
  stroke(pen, rings, WARNING, 0.055);
  pen.setLineDash([]);
  fill(pen, arrows, WARNING);
}

/** It glides from where the last view had it, as Ecco does. */
function swimmer(pen: Pen, scene: Scene<TideView>, patrol: Patrol, index: number): void {
  const { view, changes, time, scale } = scene;
  const [[tile], cell, next] = patrol;
  const change = changes.at(-1);
  const isOneTick = change && Math.abs(change.before.steps - view.steps) === 1;
  const from = (isOneTick && change.before.patrols[index]?.[1]) || cell;
  const part = change ? clamp(change.age / STEP_SECONDS, 0, 1) : 1;
  const [x, y] = [mix(from[1], cell[1], part), mix(from[0], cell[0], part)];
  const beat = time + 6 * noise(index, 0);
  sprite(pen, x + 0.5, y + 0.5, Math.max(1, 16 / scale), () => {
    if (tile !== "S") return jellyfish(pen, Math.sin(4 * beat));
    // The one that caught Ecco still faces him. The others face the way that they will go.
    const [tail, nose] = index === view.catcher ? [cameFrom(view, patrol), cell] : [cell, next];
    pen.scale(nose[1] < tail[1] ? -1 : 1, 1);
    shark(pen, Math.sin(7 * beat));
  });
}

/** The cell that the catcher came from, which the message about the loss names. */
const cameFrom = ({ fields }: TideView, [, cell]: Patrol) => (fields.origin as Patrol[1]) ?? cell;

/** The creature's last stroke, and a cross where it met Ecco. */
function paintCollision(pen: Pen, scene: Scene<TideView>, index: number): void {
  const { view } = scene;
  const patrol = view.patrols[index] as Patrol;
  const [from, to] = [cameFrom(view, patrol), patrol[1]];
  stroke(pen, line([centreOf(from), centreOf(to)]), "#ff4d5e99", 0.5);
  pen.save();
  const isOnTop = sameCell(to, view.position);
  if (isOnTop) pen.translate(0.45 * (from[1] - to[1]), 0.45 * (from[0] - to[0]));
  swimmer(pen, scene, patrol, index);
  pen.restore();
  const between = isOnTop ? 0.2 : 0.5;
  paintCross(pen, [mix(to[0], from[0], between), mix(to[1], from[1], between)], 0.55);
}
