import { box, disc, faded, fill, line, sprite, stroke } from "../../board/draw";
import { centreOf, easeOut, type Point, sameCell, widthOf } from "../../board/geometry";
import type { Pen, Piece, Scene } from "../../board/painter";
import type { ShipView } from "../../runtime/protocol";
import { chest, ship } from "./sprites";

const PULSE_SECONDS = 1.2;

export function figures(pen: Pen, scene: Scene<ShipView>): void {
  const { view, time, piece } = scene;
  const size = Math.max(1.05, 24 / scene.scale);
  pen.save();
  pen.clip(box(0, 0, widthOf(view.rows), view.rows.length));
  sonar(pen, scene);
  pen.restore();
  if (view.route.length) {
    const route = line(view.route.map(centreOf));
    pen.setLineDash([0.22, 0.26]);
    stroke(pen, route, "#fff6e2", 0.2);
    stroke(pen, route, "#e03c31", 0.11);
    pen.setLineDash([]);
  }
  if (piece) wake(pen, piece);

  const isAboard = view.status === "won" && !piece?.moving;
  if (view.treasure && !isAboard) {
    const { x, y } = centreOf(view.treasure);
    const found = scene.changes.find(({ before, after }) => !before.treasure && after.treasure);
    const risen = found && view.status !== "won" ? easeOut((found.age - 0.3) / 0.5) : 1;
    sprite(pen, x, y, size * risen, () => chest(pen, false, time));
  }
  if (!piece) return;
  sprite(pen, piece.x, piece.y + 0.025 * Math.sin(time * 2.2), size * piece.size, () => {
    const pitch = piece.moving ? 0.28 * Math.sin(piece.heading) : 0;
    pen.scale(piece.side, 1);
    pen.rotate(view.status === "lost" ? 0.45 : pitch + 0.05 * Math.sin(time * 1.7));
    ship(pen, time);
  });
  if (isAboard) {
    const y = piece.y - size * (0.85 + 0.06 * Math.sin(time * 4));
    sprite(pen, piece.x, Math.max(y, 0.1), size, () => chest(pen, true, time));
  }
}

function wake(pen: Pen, piece: Piece): void {
  piece.wake.forEach(({ x, y, age }, index) => {
    const next = piece.wake[index + 1] ?? piece;
    const length = Math.hypot(next.x - x, next.y - y);
    if (!length || length > 2) return;
    const spread = (0.08 + 0.3 * easeOut(age)) / length;
    const [across, down] = [(y - next.y) * spread, (next.x - x) * spread];
    faded(pen, 0.75 * (1 - age), () => {
      for (const side of [-1, 1]) {
        disc(pen, x + side * across, y + 0.2 + side * down, 0.1 * (1 - 0.6 * age), "#fff");
      }
    });
  });
}

/** The reach of the next sonar, and the pulse of one that has just been fired. */
function sonar(pen: Pen, { view, piece, changes }: Scene<ShipView>): void {
  if (piece && view.sonars && !view.treasure && view.status === "playing") {
    const outline = reach(view.sonar_shape, piece, 1);
    outline.closePath();
    stroke(pen, outline, "#ffe9a3", 0.06);
  }
  for (const { before, after, age } of changes) {
    const fired = after.sonars < before.sonars && sameCell(after.last_sonar, after.position);
    if (!fired || age > PULSE_SECONDS) continue;
    for (const delay of [0, 0.14, 0.28]) {
      const ring = reach(after.sonar_shape, centreOf(after.position), easeOut((age - delay) / 0.6));
      faded(pen, 2 * (1 - age / PULSE_SECONDS), () => {
        fill(pen, ring, "#c9fff233");
        stroke(pen, ring, "#eafffa", 0.14 - delay / 3);
      });
    }
  }
}

/** The outline of exactly the cells that the engine says a sonar covers. */
function reach(shape: readonly number[], centre: Point, size: number): Path2D {
  const quarter = shape.flatMap((across, down) => [
    { x: across + 0.5, y: Math.max(0, down - 0.5) },
    { x: across + 0.5, y: down + 0.5 },
  ]);
  const half = [...quarter, ...quarter.map(({ x, y }) => ({ x: -x, y })).reverse()];
  const whole = [...half, ...half.map(({ x, y }) => ({ x: -x, y: -y }))];
  return line(whole.map(({ x, y }) => ({ x: centre.x + x * size, y: centre.y + y * size })));
}
