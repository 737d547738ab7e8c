import { useMemo } from "preact/hooks";
import { Viewpoint } from "../../board/camera";
import { paintCursor } from "../../board/cues";
import { box, fill, label, sprite, stroke } from "../../board/draw";
import { sameCell, within } from "../../board/geometry";
import { fittingSize, longest, paintCoordinates, paintNumber } from "../../board/numbers";
import type { Overlay } from "../../board/painter";
import { sentences, t } from "../../runtime/language";
import type { HeatMap } from "../../runtime/protocol";
import { MapView } from "../board-view";

const ALARM = "#ff4d5e";
const SIDES = [t("Your estimate"), t("True cost")];

const DESCRIPTIONS = [
  t("Your estimate of each cell, as a heat map."),
  t("True cost of each cell, as a heat map."),
];

/** A heuristic's values beside the true costs, on one scale: the darker, the further to go. */
export function HeatMaps({ map }: { map: HeatMap }) {
  const viewpoint = useMemo(() => new Viewpoint(), []);
  return (
    <div class="heat-maps">
      {SIDES.map((name, side) => (
        <figure key={name}>
          <figcaption>{name}</figcaption>
          <MapView
            label={sentences(DESCRIPTIONS[side], map.caption)}
            options={{ viewpoint }}
            status="playing"
            map={() => ({ view: map.view, overlays: [heatOverlay(map, side), paintCoordinates] })}
          />
        </figure>
      ))}
      <p class="figure">
        {sentences(
          t("Darker is further to go."),
          map.caption,
          map.at_fault.length > 0 && t("The fault is ringed."),
        )}
      </p>
    </div>
  );
}

function heatOverlay({ cells, at_fault }: HeatMap, side: number): Overlay {
  const farthest = cells.reduce((most, [, , cost]) => Math.max(most, cost ?? 0), 1);
  const texts = cells.map(([, ...values]) => values[side] ?? (side ? "–" : "∞"));
  const digits = longest(texts);
  return (pen, { area, scale, view }) => {
    const size = fittingSize(digits, 80, 46, scale);
    cells.forEach(([cell, estimate, cost], index) => {
      const isAtFault = at_fault.some((each) => sameCell(each, cell));
      if (!within(area, ...cell) || (sameCell(cell, view.position) && !isAtFault && !size)) return;
      const part = Math.max(0, Math.min(1, ((side ? cost : estimate) ?? farthest) / farthest));
      const square = box(cell[1] + 0.03, cell[0] + 0.03, 0.94, 0.94, 0.12);
      fill(pen, square, `oklch(${96 - 66 * part}% ${0.06 + 0.08 * part} ${100 + 210 * part})`);
      if (!side && cost !== null && (estimate ?? Number.POSITIVE_INFINITY) > cost)
        stroke(pen, square, ALARM, 0.07);
      paintNumber(pen, cell, texts[index], size, part > 0.52 ? "#fff" : "#14122b");
    });
    for (const cell of at_fault) paintCursor(pen, cell, ALARM, Math.max(1.3, 30 / scale));
    // The fault's own number is shown however small the cells are.
    const [first] = at_fault;
    const text = first && !size && `${texts[cells.findIndex(([cell]) => sameCell(cell, first))]}`;
    if (!text) return;
    sprite(pen, first[1] + 0.5, first[0] + 0.5, 30 / scale, () => {
      const width = 40 + 28 * text.length;
      const y = first[0] * scale < 30 ? 85 : -85;
      fill(pen, box(-width / 2, y - 34, width, 68, 20), "#b3122e");
      label(pen, text, 0, y + 2, 52, "#fff");
    });
  };
}
