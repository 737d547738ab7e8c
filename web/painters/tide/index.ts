import { t } from "../../runtime/language";
import type { TideView } from "../../runtime/protocol";
import type { GamePresentation } from "../presentation";
import { seaLegend, seaPainter } from "../sea";
import { DUSK, figures } from "./figures";

const has = (tile: string) => (view: TideView) => view.patrols.some(([[each]]) => each === tile);

export const tide: GamePresentation<TideView> = {
  tagline: t("Now the creatures really move. Wait, duck and dash your way to Tara."),
  colours: { hue: 320, accent: "#ff9d7a", onAccent: "#3a0f1e" },
  rules: [
    {
      name: "goal",
      text: t("Swim to Tara. Each time that you move or wait, every creature swims one cell."),
    },
    { name: "next", text: t("A dashed ring is where a creature will be next. Do not be there.") },
    { name: "jellyfish", text: t("A jellyfish goes up and down its column."), applies: has("Y") },
    {
      name: "shark",
      text: t("A shark goes to and fro. You cannot swap places with it."),
      applies: has("S"),
    },
    {
      name: "urchin",
      text: t("An urchin never moves, and closes the eight cells around it."),
      applies: (view) => view.urchins.length > 0,
    },
  ],
  tapHelp: () => t("Tap to swim in a straight line. Tap Ecco to wait."),
  legend: seaLegend(DUSK),
  counters: () => [],
  winHeading: t("Perfect timing!"),
  painter: { ...seaPainter(DUSK), figures },
};
