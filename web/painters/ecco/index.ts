import { box, fill, sprite } from "../../board/draw";
import { tileAt } from "../../board/geometry";
import type { Pen } from "../../board/painter";
import type { EccoView } from "../../runtime/protocol";
import type { GamePresentation } from "../presentation";
import { danger, figures } from "./figures";
import { ABYSS, ground, pebbles, ROCK, SKY, WATER } from "./ground";
import { dolphin, ECCO, jellyfish, shark, TARA, urchin } from "./sprites";

const FLAT: Record<string, string> = { "#": ROCK, ".": SKY };

const on =
  (colour: string, draw: (pen: Pen) => void = () => {}) =>
  (pen: Pen) => {
    fill(pen, box(0, 0, 1, 1), colour);
    sprite(pen, 0.5, 0.52, 0.84, () => draw(pen));
  };

export const ecco: GamePresentation<EccoView> = {
  tagline: "Read the currents of danger, and swim a safe way to Tara. If there is one.",
  colours: { hue: 207, accent: "#6fe0f5", onAccent: "#04283a" },
  rules: () => [
    "Swim to Tara, keeping out of every cell that a creature could ever reach. Timing is no help.",
    "A shark has its row, up to rock. A jellyfish has its column, up to rock or air. An urchin has the eight cells around it.",
    "If no safe way exists, No path wins. If one does, it loses.",
  ],
  tapHelp: () => "Tap to swim in a straight line.",
  legend: [
    { tile: "e", name: "Ecco", icon: on(WATER, (pen) => dolphin(pen, ECCO, 0)) },
    { tile: "t", name: "Tara", icon: on(WATER, (pen) => dolphin(pen, TARA, 0)) },
    { tile: "S", name: "Shark", icon: on(WATER, (pen) => shark(pen, 0)) },
    { tile: "Y", name: "Jellyfish", icon: on(WATER, (pen) => jellyfish(pen, 0.5)) },
    { tile: "O", name: "Urchin", icon: on(WATER, (pen) => urchin(pen, 0.05, 0)) },
    {
      tile: "#",
      name: "Rock",
      icon(pen) {
        on(ROCK)(pen);
        pebbles(pen, 0, 0);
      },
    },
    { tile: "~", name: "Sea", icon: on(WATER) },
    { tile: ".", name: "Air", icon: on(SKY) },
  ],
  counters: () => [],
  winHeading: "Splendid!",
  painter: {
    backdrop: ABYSS,
    layers: (view) => [view.rows],
    ground,
    flat: (view, row, col) => FLAT[tileAt(view.rows, row, col)] ?? WATER,
    figures,
  },
  danger,
};
