// The parts of a presentation that Ecco Junior and Tide Runner share. Each brings its own light.

import { box, fill, sprite } from "../../board/draw";
import { tileAt } from "../../board/geometry";
import type { Painter, Pen } from "../../board/painter";
import { t } from "../../runtime/language";
import type { Tile } from "../presentation";
import { ground, type Light, pebbles } from "./ground";
import { dolphin, ECCO, jellyfish, shark, TARA, urchin } from "./sprites";

export function seaLegend(light: Light): Tile[] {
  const on =
    (colour: string, draw: (pen: Pen) => void = () => {}) =>
    (pen: Pen) => {
      fill(pen, box(0, 0, 1, 1), colour);
      sprite(pen, 0.5, 0.52, 0.84, () => draw(pen));
    };
  const [, water] = light.water;
  function rock(pen: Pen): void {
    on(light.rock)(pen);
    pebbles(pen, 0, 0, light);
  }
  return [
    { tile: "e", name: t("Ecco"), icon: on(water, (pen) => dolphin(pen, ECCO, 0)) },
    { tile: "t", name: t("Tara"), icon: on(water, (pen) => dolphin(pen, TARA, 0)) },
    { tile: "S", name: t("Shark"), icon: on(water, (pen) => shark(pen, 0)) },
    { tile: "Y", name: t("Jellyfish"), icon: on(water, (pen) => jellyfish(pen, 0.5)) },
    { tile: "O", name: t("Urchin"), icon: on(water, (pen) => urchin(pen, 0.05, 0)) },
    { tile: "#", name: t("Rock"), icon: rock },
    { tile: "~", name: t("Sea"), icon: on(water) },
    { tile: ".", name: t("Air"), icon: on(light.sky) },
  ];
}

export function seaPainter(light: Light): Omit<Painter, "figures"> {
  const flat: Record<string, string> = { "#": light.rock, ".": light.sky };
  return {
    backdrop: light.abyss,
    layers: (view) => [view.rows],
    ground: (pen, view, area) => ground(pen, view, area, light),
    flat: (view, row, col) => flat[tileAt(view.rows, row, col)] ?? light.water[1],
  };
}
