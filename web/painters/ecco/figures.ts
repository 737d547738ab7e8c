import { box, circle, faded, fill, sprite, stroke } from "../../board/draw";
import { centreOf, clamp, eachCell, grown, noise, tileAt, within } from "../../board/geometry";
import type { Overlay, Pen, Piece, Scene } from "../../board/painter";
import type { Creature, EccoView } from "../../runtime/protocol";
import { SKY } from "./ground";
import { dolphin, ECCO, heart, jellyfish, shark, TARA, urchin } from "./sprites";

// Cells a second.
const SHARK_SPEED = 1.7;
const JELLYFISH_SPEED = 0.8;

export function figures(pen: Pen, scene: Scene<EccoView>): void {
  const { view, time, piece } = scene;
  const size = Math.max(1.12, 24 / scene.scale);
  waterline(pen, scene);
  for (const creature of view.creatures) paintCreature(pen, scene, creature);

  const tara = centreOf(view.tara);
  const together =
    view.status === "won" && piece && Math.hypot(piece.x - tara.x, piece.y - tara.y) < 0.6;
  if (view.tara[0] >= 0) {
    const bob = 0.04 * Math.sin(time * 2 + 1);
    sprite(pen, tara.x, tara.y + bob + (together ? 0.24 : 0), size, () => {
      pen.scale((together ? -piece.side : (piece?.x ?? 0) - tara.x) < 0 ? -1 : 1, 1);
      dolphin(pen, TARA, Math.sin(time * 3 + 1));
    });
    const beat = (together ? 0.8 : 0.42) + 0.04 * Math.sin(time * 5);
    sprite(pen, tara.x, tara.y - size * (together ? 0.85 : 0.56), size * beat, () => heart(pen));
  }
  if (!piece) return;
  bubbles(pen, piece);
  const bob = 0.04 * Math.sin(time * 2) - (together ? 0.2 : 0);
  sprite(pen, piece.x, piece.y + bob, size * piece.size, () => {
    const diving = piece.wake.length ? 1 - (piece.wake.at(-1)?.age ?? 1) : 0;
    pen.scale(piece.side, 1);
    pen.rotate(1.2 * Math.sin(piece.heading) * clamp(diving * 2 - 1, 0, 1));
    dolphin(pen, ECCO, Math.sin(time * (piece.moving ? 22 : 3)));
  });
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
  const quirk = noise(row, col);
  const pace = time * (0.8 + 0.4 * quirk);
  const [x, side] = tile === "S" ? patrol(col, left, right, pace * SHARK_SPEED) : [col, 1];
  const [y] = tile === "Y" ? patrol(row, top, bottom, pace * JELLYFISH_SPEED) : [row];
  if (!within(grown(scene.area, 2), y, x)) return;
  sprite(pen, x + 0.5, y + 0.5, 1, () => {
    if (tile === "S") {
      pen.scale(side, 1);
      shark(pen, Math.sin(pace * 9));
    } else if (tile === "Y") {
      jellyfish(pen, Math.sin(pace * 4 + 6 * quirk));
    } else {
      const gap = piece ? Math.max(Math.abs(piece.x - x - 0.5), Math.abs(piece.y - y - 0.5)) : 9;
      urchin(pen, clamp((4.5 - gap) / 2.5, 0, 1) ** 2, time + 6 * quirk);
    }
  });
}

function waterline(pen: Pen, { view, area, time, scale }: Scene<EccoView>): void {
  if (scale < 6) return;
  const [crests, troughs] = [new Path2D(), new Path2D()];
  eachCell(view.rows, area, (tile, row, col) => {
    if (tile === "." || tile === "#" || !".".includes(tileAt(view.rows, row - 1, col))) return;
    troughs.moveTo(col, row - 0.02);
    for (let part = 0; part <= 4; part++) {
      const x = col + part / 4;
      const y = row + 0.06 + 0.05 * Math.sin(x * 3.1 + time * 2);
      troughs.lineTo(x, y);
      if (part) crests.lineTo(x, y);
      else crests.moveTo(x, y);
    }
    troughs.lineTo(col + 1, row - 0.02);
  });
  fill(pen, troughs, SKY);
  stroke(pen, crests, "#fff", 0.07);
}

function bubbles(pen: Pen, { wake }: Piece): void {
  for (const { x, y, age } of wake) {
    const quirk = noise(Math.round(y * 50), Math.round(x * 50));
    if (quirk > 0.45) continue;
    const bubble = circle(x, y + quirk - 0.2 - 0.5 * age, 0.04 + 0.14 * quirk);
    faded(pen, 1 - age, () => stroke(pen, bubble, "#e8faff", 0.03));
  }
}

/** Hatches every cell that a creature could ever occupy. */
export const danger: Overlay = (pen, { view, area }) => {
  const [cells, hatching] = [new Path2D(), new Path2D()];
  eachCell((view as EccoView).danger, area, (tile, row, col) => {
    if (tile === " ") return;
    cells.addPath(box(col, row, 1, 1));
    hatching.moveTo(col, row + 1);
    hatching.lineTo(col + 1, row);
  });
  fill(pen, cells, "#ff304f4d");
  stroke(pen, hatching, "#ffd0d699", 0.04);
};
