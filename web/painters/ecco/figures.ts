import { box, fill, sprite, stroke } from "../../board/draw";
import { clamp, eachCell, grown, noise, within } from "../../board/geometry";
import type { Pen, Scene } from "../../board/painter";
import type { Creature, EccoView } from "../../runtime/protocol";
import { dolphins, waterline } from "../sea/figures";
import type { Light } from "../sea/ground";
import { jellyfish, shark, urchin } from "../sea/sprites";

export const NOON: Light = {
  abyss: "#08203f",
  rim: "#17406e",
  sky: "#cdeeff",
  cloud: "#fff",
  water: ["#35b5e6", "#1f8fd0", "#16569e"],
  beams: "#ffffff",
  rock: "#6b5a70",
  rockTop: "#c9a98c",
  pebbles: ["#7d6b80", "#5a4a62"],
};

// Cells a second.
const SHARK_SPEED = 1.7;
const JELLYFISH_SPEED = 0.8;

export function figures(pen: Pen, scene: Scene<EccoView>): void {
  waterline(pen, scene, NOON.sky);
  for (const creature of scene.view.creatures) paintCreature(pen, scene, creature);
  dolphins(pen, scene);
}

/** Where a patrol has got to, there and back between `first` and `last`, and which way it faces. */
function patrol(home: number, first: number, last: number, swum: number): [number, number] {
  const length = last - first;
  if (!length) return [home, 1];
  const along = (home - first + swum) % (2 * length);
  const turning = clamp(Math.min(along % length, length - (along % length)) * 3, 0.25, 1);
  const facing = swum ? turning : 1;
  return along < length ? [first + along, facing] : [last - (along - length), -facing];
}

function paintCreature(pen: Pen, scene: Scene<EccoView>, creature: Creature): void {
  const { time, piece } = scene;
  const [tile, [row, col], [top, left], [bottom, right]] = creature;
  const variation = noise(row, col);
  const pace = time * (0.8 + 0.4 * variation);
  const [x, side] = tile === "S" ? patrol(col, left, right, pace * SHARK_SPEED) : [col, 1];
  const [y] = tile === "Y" ? patrol(row, top, bottom, pace * JELLYFISH_SPEED) : [row];
  if (!within(grown(scene.area, 2), y, x)) return;
  sprite(pen, x + 0.5, y + 0.5, 1, () => {
    if (tile === "S") {
      pen.scale(side, 1);
      shark(pen, Math.sin(pace * 9));
    } else if (tile === "Y") {
      jellyfish(pen, Math.sin(pace * 4 + 6 * variation));
    } else {
      const gap = piece ? Math.max(Math.abs(piece.x - x - 0.5), Math.abs(piece.y - y - 0.5)) : 9;
      urchin(pen, clamp((4.5 - gap) / 2.5, 0, 1) ** 2, time + 6 * variation);
    }
  });
}

/** Hatches every cell that a creature could ever occupy. */
export function danger(pen: Pen, { view, area }: Scene): void {
  const cells = new Path2D();
  const hatching = new Path2D();
  eachCell((view as EccoView).danger, area, (tile, row, col) => {
    if (tile === " ") return;
    cells.addPath(box(col, row, 1, 1));
    hatching.moveTo(col, row + 1);
    hatching.lineTo(col + 1, row);
  });
  fill(pen, cells, "#ff304f4d");
  stroke(pen, hatching, "#ffd0d699", 0.04);
}
