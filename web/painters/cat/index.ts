import { box, fill, sprite } from "../../board/draw";
import { tileAt } from "../../board/geometry";
import type { Pen } from "../../board/painter";
import { t } from "../../runtime/language";
import type { CatView } from "../../runtime/protocol";
import type { GamePresentation } from "../presentation";
import { figures } from "./figures";
import { FOG, flagstone, ground, leaves, NIGHT, STONE, WALL } from "./ground";
import { cat as catSprite, exit, food, teleport } from "./sprites";

const FLAT: Record<string, string> = { "#": WALL, "?": FOG };

const onStone = (draw: (pen: Pen) => void) => (pen: Pen) => {
  flagstone(pen, null, 0, 0);
  sprite(pen, 0.5, 0.5, 0.92, () => draw(pen));
};

export const cat: GamePresentation<CatView> = {
  tagline: t("Feel your way through the fog, eat all the food, and find the exit."),
  colours: { hue: 255, accent: "#ffb347", onAccent: "#2b1600" },
  rules: [
    { name: "fog", text: t("The cat sees only the cells beside it, and remembers them.") },
    {
      name: "teleport",
      text: t("Stand on a ring and press Teleport, to go to the ring with the same letter."),
      applies: ({ teleports }) => Object.keys(teleports).length > 0,
    },
    { name: "goal", text: t("Eat all the food, seen or not. Only then does the exit open.") },
  ],
  tapHelp: () => t("Tap any cell that you have seen to walk there."),
  legend: [
    {
      tile: "S",
      name: t("Cat"),
      icon: onStone((pen) =>
        catSprite(pen, { heading: 1.57, time: 0, walking: false, mood: "calm" }),
      ),
    },
    { tile: "+", name: t("Food"), icon: onStone(food) },
    { tile: "E", name: t("Exit"), icon: onStone((pen) => exit(pen, false, 0)) },
    { tile: "a", name: t("Teleport"), icon: onStone((pen) => teleport(pen, "a", 0)) },
    {
      tile: "#",
      name: t("Wall"),
      icon(pen) {
        fill(pen, box(0, 0, 1, 1), WALL);
        leaves(pen, 0, 0);
      },
    },
    { tile: "_", name: t("Floor"), icon: onStone(() => {}) },
  ],
  counters: ({ eaten, food_left }) => [
    {
      name: t("Food"),
      value: t("{count} of {total}", {
        count: eaten,
        total: food_left === null ? "?" : eaten + food_left,
      }),
    },
  ],
  hasFound: (before, after) => after.eaten > before.eaten,
  // Translators: a pun on "perfect". Any cheer that suits a cat will do.
  winHeading: t("Purr-fect!"),
  painter: {
    backdrop: NIGHT,
    layers: (view) => [view.rows, view.prints],
    ground,
    flat: (view, row, col) => FLAT[tileAt(view.rows, row, col)] ?? STONE,
    figures,
  },
};
