import { disc, faded, label, sprite } from "../../board/draw";
import { centreOf, eachCell, easeOut, noise, tileAt } from "../../board/geometry";
import type { Pen, Scene } from "../../board/painter";
import type { CatView } from "../../runtime/protocol";
import { FOG } from "./ground";
import { cat, exit, food, type Pose, teleport } from "./sprites";

const isTeleport = (tile: string): boolean => tile >= "a" && tile <= "z";

const LIFT_SECONDS = 0.45;
const MEAL_SECONDS = 0.7;

export function figures(pen: Pen, scene: Scene<CatView>): void {
  const { view, time, piece, area } = scene;
  eachCell(view.rows, area, (tile, row, col) => {
    if (tile === "+") {
      const phase = time * 2.4 + 6 * noise(row, col);
      sprite(pen, col + 0.5, row + 0.5 + 0.03 * Math.sin(phase), 1, () => {
        pen.rotate(-0.3 + 0.1 * Math.cos(phase));
        food(pen);
      });
    } else if (tile === "E") {
      const isOpen = view.status === "won" || view.food_left === 0;
      sprite(pen, col + 0.5, row + 0.5, 1, () => exit(pen, isOpen, time));
    } else if (isTeleport(tile)) {
      sprite(pen, col + 0.5, row + 0.5, 1, () => teleport(pen, tile, time));
    }
  });
  liftFog(pen, scene);
  if (!piece) return;

  const meals = scene.changes.filter(
    ({ before, after, age }) => after.eaten === before.eaten + 1 && age < MEAL_SECONDS,
  );
  const moods = { won: "happy", lost: "sad", playing: meals.length ? "eating" : "calm" } as const;
  const heading = view.status === "playing" || piece.moving ? piece.heading : Math.PI / 2;
  const pose: Pose = { heading, time, walking: piece.moving, mood: moods[view.status] };
  const size = Math.max(1.08, 22 / scene.scale);
  sprite(pen, piece.x, piece.y - 0.04, size * piece.size, () => cat(pen, pose));

  const underfoot = tileAt(view.rows, ...view.position);
  if (isTeleport(underfoot) && !piece.moving) {
    sprite(pen, piece.x + 0.42, piece.y - 0.46, 0.55, () => teleport(pen, underfoot, time));
  }
  for (const { after, age } of meals) {
    const { x, y } = centreOf(after.position);
    const part = age / MEAL_SECONDS;
    faded(pen, 3 * (1 - part), () => {
      sprite(pen, x, y - 0.5 - 0.6 * easeOut(part), 0.6, () => {
        food(pen);
        label(pen, "+", -58, -4, 70, "#fff");
      });
    });
  }
}

/** Where a cell has just been seen, puffs of fog drift apart and thin. */
function liftFog(pen: Pen, { changes, area }: Scene<CatView>): void {
  for (const { before, after, age } of changes.slice(-6)) {
    if (age > LIFT_SECONDS || before.rows === after.rows) continue;
    const part = age / LIFT_SECONDS;
    faded(pen, 1 - part, () => {
      eachCell(after.rows, area, (tile, row, col) => {
        if (tile === "?" || tileAt(before.rows, row, col) !== "?") return;
        for (let puff = 0; puff < 4; puff++) {
          const angle = 1.57 * puff + noise(row, col);
          const drift = 0.24 + 0.3 * easeOut(part);
          const [x, y] = [col + 0.5 + Math.cos(angle) * drift, row + 0.5 + Math.sin(angle) * drift];
          disc(pen, x, y - 0.3 * part, 0.38 * (1 - 0.6 * part), puff % 2 ? FOG : "#6a5fb0");
        }
      });
    });
  }
}
