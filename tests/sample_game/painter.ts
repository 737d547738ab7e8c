// Slide's painter. The test copies it to web/painters/slide/index.ts.
import { box, disc, fill } from "../../board/draw";
import { widthOf } from "../../board/geometry";
import type { SlideView } from "../../runtime/protocol";
import type { GamePresentation } from "../presentation";

export const slide: GamePresentation<SlideView> = {
  tagline: "Find the coin.",
  colours: { hue: 190, accent: "#8fe3ff", onAccent: "#04283a" },
  rules: [],
  tapHelp: () => "Tap to slide.",
  legend: [],
  counters: ({ spins }) => [{ name: "Spins", value: `${spins}` }],
  winHeading: "Found it!",
  painter: {
    backdrop: "#000",
    layers: ({ rows }) => [rows],
    ground: (pen, { rows }) => fill(pen, box(0, 0, widthOf(rows), rows.length), "#def"),
    flat: () => "#def",
    figures: (pen, { piece }) => piece && disc(pen, piece.x, piece.y, 0.4, "#123456"),
  },
};
