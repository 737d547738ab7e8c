import { t } from "../../runtime/language";
import type { EccoView } from "../../runtime/protocol";
import type { GamePresentation } from "../presentation";
import { seaLegend, seaPainter } from "../sea";
import { danger, figures, NOON } from "./figures";

const has = (tile: string) => (view: EccoView) => view.creatures.some(([each]) => each === tile);

export const ecco: GamePresentation<EccoView> = {
  tagline: t("Read the currents of danger, and swim a safe way to Tara. If there is one."),
  colours: { hue: 207, accent: "#6fe0f5", onAccent: "#04283a" },
  rules: [
    {
      name: "goal",
      text: t("Swim to Tara. Keep out of every cell that a creature could ever reach."),
    },
    { name: "shark", text: t("A shark closes its whole row, as far as rock."), applies: has("S") },
    {
      name: "jellyfish",
      text: t("A jellyfish closes its column, as far as rock or air."),
      applies: has("Y"),
    },
    { name: "urchin", text: t("An urchin closes the eight cells around it."), applies: has("O") },
    {
      name: "no-path",
      text: t("If there is no safe way, No path wins. If there is one, it loses."),
      applies: (view) => view.creatures.length > 2,
    },
  ],
  tapHelp: () => t("Tap to swim in a straight line."),
  legend: seaLegend(NOON),
  counters: () => [],
  winHeading: t("Splendid!"),
  painter: { ...seaPainter(NOON), figures },
  danger,
};
