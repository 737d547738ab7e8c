// A program's variables, drawn over the board.
import { paintArrows, paintCursor, paintPath } from "../../board/cues";
import { addArrow, box, fill, stroke } from "../../board/draw";
import { sameCell, within } from "../../board/geometry";
import { fittingSize, longest, paintNumber } from "../../board/numbers";
import type { Overlay, Pen, Scene } from "../../board/painter";
import { presentationOf } from "../../painters";
import type { Cell } from "../../runtime/protocol";
import type { LayerKind, Mark } from "../../state/debug/layers";
import type { ShownLayer } from "../../state/debug/variable-layers";

const ROOM_FOR_ARROWS = 11; // CSS pixels to a cell.
/** From the bottom up. The first layer of a kind has its first colour. */
const COLOURS: Record<LayerKind, string[]> = {
  labels: ["#2a1458", "#7a2d12", "#0b4a5c"],
  shade: ["#3b1d8f", "#ff3d9a", "#00b37a"],
  arrows: ["#ffffff", "#ffc9e3", "#c4f1ff"],
  line: ["#ffd84d", "#ff9d4d", "#7cc4ff"],
  order: ["#b8f7c9", "#ffd9a8", "#c9d8ff"],
  cell: ["#ffffff", "#ff9d4d", "#6ee7c8", "#7cc4ff"],
};
const MARKS = "#8a3ffc";

export function colourOf(layer: ShownLayer, all: ShownLayer[]): string {
  if (layer.name === "your marks") return MARKS;
  const alike = all.filter(({ kind, index }) => kind === layer.kind && index >= 0);
  // Numbers and arrows stand on the first shade, so a set that is shown with them takes another.
  const hasGround = all.some(
    ({ kind, isOnAtFirst, index }) => isOnAtFirst && index >= 0 && /labels|arrows/.test(kind),
  );
  const taken = layer.kind === "shade" && hasGround ? 1 : 0;
  const place = taken + alike.sort((a, b) => +b.isOnAtFirst - +a.isOnAtFirst).indexOf(layer);
  return COLOURS[layer.kind].at(Math.max(place, 0) % COLOURS[layer.kind].length) as string;
}

export function inPaintingOrder(layers: ShownLayer[]): ShownLayer[] {
  const kinds = Object.keys(COLOURS);
  return layers.toSorted(
    (a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind) || b.index - a.index,
  );
}

/** A cell may be in a layer many times. The first counts. */
function distinct(marks: Mark[]): Mark[] {
  const seen = new Set<number>();
  return marks.filter(({ cell: [row, col] }) => {
    const isFirst = !seen.has(row * 1024 + col);
    seen.add(row * 1024 + col);
    return isFirst;
  });
}

/** `routes` go over the patches of colour, and under the numbers. */
export function layersOverlay(
  shown: ShownLayer[],
  all: ShownLayer[],
  goal: Cell | null,
  routes: Overlay,
): Overlay {
  const layers = inPaintingOrder(shown).map((layer) => ({
    ...layer,
    colour: colourOf(layer, all),
    marks: layer.kind === "line" ? layer.marks : distinct(layer.marks),
  }));
  const hasNumbers = layers.some(({ kind, index }) => kind === "labels" && index >= 0);
  const isOnTop = ({ kind }: ShownLayer) => kind === "order" || kind === "cell";
  return (pen, scene) => {
    const below = layers.filter((layer) => !isOnTop(layer));
    const numbers = below.map((layer) => paintLayer(pen, scene, layer));
    routes(pen, scene);
    for (const paintNumbers of numbers) paintNumbers?.();
    for (const layer of layers.filter(isOnTop)) paintLayer(pen, scene, layer)?.();
  };

  /** Returns what paints its numbers, if it has any. */
  function paintLayer(pen: Pen, scene: Scene, { kind, colour, marks }: (typeof layers)[number]) {
    const inSight = marks.filter(({ cell }) => within(scene.area, ...cell));
    if (kind === "line") {
      const cells = marks.map(({ cell }) => cell);
      paintPath(pen, cells, colour);
    } else if (kind === "cell") {
      for (const { cell } of inSight) paintCursor(pen, cell, colour, Math.max(1, 16 / scene.scale));
    } else if (kind === "arrows") {
      paintParents(pen, scene, inSight, colour, !hasNumbers);
    } else {
      // The goal keeps its picture, with its place in the queue in a corner.
      const atGoal = inSight.find(({ cell }) => sameCell(cell, goal));
      const others = inSight.filter((mark) => mark !== atGoal);
      if (atGoal && kind === "order") paintBadge(pen, atGoal, colour);
      return paintPatches(pen, scene, others, kind, colour);
    }
  }
}

/** Returns what paints their numbers. */
function paintPatches(
  pen: Pen,
  { scale, view }: Scene,
  marks: Mark[],
  kind: LayerKind,
  colour: string,
): () => void {
  const clear = marks.filter(({ cell }) => !sameCell(cell, view.position));
  const size =
    kind === "shade"
      ? 0
      : fittingSize(longest(clear.map(({ label }) => label ?? "")), 74, 48, scale);
  const patches = new Path2D();
  const isRound = kind === "order";
  for (const { cell } of clear) {
    const [row, col] = cell;
    if (isRound) patches.addPath(box(col + 0.1, row + 0.1, 0.8, 0.8, 0.34));
    else patches.rect(col + 0.05, row + 0.05, 0.9, 0.9);
  }
  fill(pen, patches, colour + (isRound ? "" : size && colour !== MARKS ? "a0" : "60"));
  if (colour === MARKS) stroke(pen, patches, MARKS, 0.05);
  const { costLabel } = presentationOf(view.game);
  return () => {
    for (const { cell, label } of size ? clear : []) {
      const [row, col] = cell;
      const cost = isRound && costLabel?.(view.rows[row]?.[col] ?? "");
      if (cost) {
        // The disc covers the tile, so it repeats what the tile costs.
        fill(pen, box(col + 0.2, row + 0.6, 0.6, 0.38, 0.14), "#14122b");
        paintNumber(pen, [row + 0.28, col], cost, 36, "#fff");
      }
      if (!label) continue;
      if (isRound) paintNumber(pen, cost ? [row - 0.13, col] : cell, label, size, "#0c2b18");
      else paintNumber(pen, cell, label, size, "#fff", "#2a1458"); // A route may pass under it.
    }
  };
}

function paintBadge(pen: Pen, { cell: [row, col], label = "" }: Mark, colour: string): void {
  fill(pen, box(col + 0.48, row, 0.52, 0.52, 0.26), colour);
  paintNumber(pen, [row - 0.24, col + 0.24], label, label.length > 2 ? 24 : 36, "#0c2b18");
}

function paintParents(
  pen: Pen,
  scene: Scene,
  marks: Mark[],
  colour: string,
  hasMiddle: boolean,
): void {
  if (hasMiddle) paintPatches(pen, scene, marks, "shade", COLOURS.shade[0] as string);
  if (scene.scale < ROOM_FOR_ARROWS) return;
  const arrows = new Path2D();
  for (const { cell, target } of marks) if (target) addArrow(arrows, cell, target, hasMiddle);
  paintArrows(pen, arrows, colour);
}
