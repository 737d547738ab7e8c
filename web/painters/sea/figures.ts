// What moves in both of Ecco's games: the dolphins, and the waves.
import { circle, faded, fill, sprite, stroke } from "../../board/draw";
import { centreOf, clamp, eachCell, noise, tileAt } from "../../board/geometry";
import type { Pen, Piece, Scene } from "../../board/painter";
import type { Cell, View } from "../../runtime/protocol";
import { dolphin, ECCO, heart, TARA } from "./sprites";

type SeaView = View & { tara: Cell };

export function dolphins(pen: Pen, scene: Scene<SeaView>): void {
  const { view, time, piece } = scene;
  const size = Math.max(1.12, 24 / scene.scale);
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

export function waterline(pen: Pen, { view, area, time, scale }: Scene, sky: string): void {
  if (scale < 6) return;
  const crests = new Path2D();
  const troughs = new Path2D();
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
  fill(pen, troughs, sky);
  stroke(pen, crests, "#fff", 0.07);
}

function bubbles(pen: Pen, { wake }: Piece): void {
  for (const { x, y, age } of wake) {
    const variation = noise(Math.round(y * 50), Math.round(x * 50));
    if (variation > 0.45) continue;
    const bubble = circle(x, y + variation - 0.2 - 0.5 * age, 0.04 + 0.14 * variation);
    faded(pen, 1 - age, () => stroke(pen, bubble, "#e8faff", 0.03));
  }
}
