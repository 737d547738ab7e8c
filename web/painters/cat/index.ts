import { box, fill, sprite } from "../../board/draw";
import { tileAt } from "../../board/geometry";
import type { Pen } from "../../board/painter";
import type { Look } from "../look";
import { figures } from "./figures";
import { FOG, flagstone, ground, HEDGE, leaves, NIGHT, STONE } from "./ground";
import { cat as catSprite, door, fish, teleport } from "./sprites";
import type { CatView } from "./view";

const FLAT: Record<string, string> = { "#": HEDGE, "?": FOG };

const onStone = (draw: (pen: Pen) => void) => (pen: Pen) => {
  flagstone(pen, null, 0, 0);
  sprite(pen, 0.5, 0.5, 0.92, () => draw(pen));
};

export const cat: Look<CatView> = {
  title: "Cat Teleport Maze",
  tagline: "Feel your way through the fog, eat every fish, and find the door.",
  rules: [
    "Eat every fish, then step onto the door. It stays shut while any fish is left, seen or not.",
    "The cat sees only the cells beside it, and remembers them.",
    "On a lettered ring, Teleport jumps to the ring with the same letter. That is one step.",
  ],
  tapHelp: "Tap any cell that you have seen to walk there.",
  legend: [
    {
      tile: "S",
      name: "Cat",
      icon: onStone((pen) =>
        catSprite(pen, { heading: 1.57, time: 0, walking: false, mood: "calm" }),
      ),
    },
    { tile: "+", name: "Fish", icon: onStone(fish) },
    { tile: "E", name: "Door", icon: onStone((pen) => door(pen, false, 0)) },
    { tile: "a", name: "Teleport", icon: onStone((pen) => teleport(pen, "a", 0)) },
    {
      tile: "#",
      name: "Hedge",
      icon(pen) {
        fill(pen, box(0, 0, 1, 1), HEDGE);
        leaves(pen, 0, 0);
      },
    },
    { tile: "_", name: "Path", icon: onStone(() => {}) },
  ],
  hasDiagonals: false,
  actions: [{ move: "TELEPORT", name: "Teleport", key: "Space" }],
  counters: ({ eaten, food_left }) => [
    { name: "Fish", value: `${eaten} of ${food_left === null ? "?" : eaten + food_left}` },
  ],
  hasFound: (before, after) => after.eaten > before.eaten,
  cheer: "Purr-fect!",
  painter: {
    backdrop: NIGHT,
    layers: (view) => [view.rows, view.prints],
    ground,
    flat: (view, row, col) => FLAT[tileAt(view.rows, row, col)] ?? STONE,
    figures,
  },
};
