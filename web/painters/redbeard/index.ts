import { box, disc, fill, sprite, stroke } from "../../board/draw";
import { tileAt } from "../../board/geometry";
import type { Pen } from "../../board/painter";
import { formatNumber, t } from "../../runtime/language";
import type { ShipView, View } from "../../runtime/protocol";
import type { GamePresentation } from "../presentation";
import { figures } from "./figures";
import {
  DECK,
  DEEP,
  depthNumber,
  GRASS,
  ground,
  hasShallows,
  SAND,
  SEARCHED,
  searchedShown,
  shallowsColour,
  weightOf,
} from "./ground";
import { chest, palm, ship } from "./sprites";

const onWater =
  (draw: (pen: Pen) => void, water = DEEP) =>
  (pen: Pen) => {
    fill(pen, box(0, 0, 1, 1), water);
    sprite(pen, 0.5, 0.55, 0.85, () => draw(pen));
  };

export const redbeard: GamePresentation<ShipView> = {
  tagline: t("Sound the deep with your few sonars, then plot a route to the treasure."),
  colours: { hue: 28, accent: "#ffcf3f", onAccent: "#2b1600" },
  rules: [
    {
      name: "goal",
      text: t("The treasure is hidden. Sonar finds it anywhere inside the yellow line."),
      applies: ({ treasure }) => !treasure,
    },
    {
      name: "last-sonar",
      text: t("If your last sonar misses, you lose."),
      applies: ({ sonars, treasure }) => sonars === 1 && !treasure,
    },
    {
      name: "plot",
      text: t("Press Plot, and the ship sails the cheapest route to the treasure."),
      applies: ({ can_plot, treasure }) => can_plot && !!treasure,
    },
    {
      name: "cost",
      text: t(
        "A straight step costs 10 and a diagonal 14. Shallows multiply that by their number.",
      ),
      applies: hasShallows,
    },
    {
      name: "diagonal",
      text: t("The ship can slip diagonally between two islands."),
      applies: ({ steps }) => steps > 0,
    },
  ],
  tapHelp: (view) =>
    view.can_plot ? t("Tap any water to sail there.") : t("Tap any water to sail straight there."),
  scarceMoves: ["SONAR"],
  absentMoves: (view) => (view.can_plot ? [] : ["PLOT"]),
  costLabel: (tile) => (weightOf(tile) > 1 ? `×${tile}` : ""),
  legend: [
    { tile: "B", name: t("Ship"), icon: onWater((pen) => ship(pen, 0)) },
    { tile: "T", name: t("Treasure"), icon: onWater((pen) => chest(pen, false, 0)) },
    {
      tile: "+",
      name: t("Island"),
      icon: onWater((pen) => {
        disc(pen, 0, -4, 50, SAND);
        disc(pen, 0, -4, 34, GRASS);
        palm(pen);
      }),
    },
    { tile: ".", name: t("Sea"), icon: onWater(() => {}) },
    ...["2", "3", "5", "9"].map((tile) => ({
      tile,
      name: t("Cost ×{factor}", { factor: tile }),
      isRelevant: ({ rows }: View) => tile !== "3" && tile !== "5" && hasShallows({ rows }),
      icon: onWater((pen) => depthNumber(pen, weightOf(tile)), shallowsColour(weightOf(tile))),
    })),
    {
      tile: "",
      name: t("Searched"),
      icon: onWater((pen) => stroke(pen, "M-10-16L10 4M10-16L-10 4", "#2389a8", 7), SEARCHED),
    },
  ],
  counters: ({ sonars, cost }) => [
    { name: t("Sonars"), value: `${sonars}` },
    { name: t("Cost"), value: formatNumber(cost) },
  ],
  hasFound: (before, after) => !before.treasure && !!after.treasure,
  winHeading: t("Treasure, ho!"),
  painter: {
    backdrop: DECK,
    layers: (view) => [view.rows, searchedShown(view)],
    ground,
    flat(view, row, col) {
      if (tileAt(view.rows, row, col) === "+") return GRASS;
      const weight = weightOf(tileAt(view.rows, row, col));
      if (weight > 1) return shallowsColour(weight);
      return tileAt(searchedShown(view), row, col) === " " ? SEARCHED : DEEP;
    },
    figures,
  },
};
