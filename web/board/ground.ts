import type { View } from "../runtime/protocol";
import type { Camera } from "./camera";
import { type Area, eachCell, grown, type Rows, widthOf } from "./geometry";
import type { Painter, Pen } from "./painter";

const PATCH_PIXELS = 256;
/** Below this many device pixels a cell is one colour. */
const DETAILED = 6;

interface Patch {
  canvas: HTMLCanvasElement;
  area: Area;
  /** The cells that need painting again. */
  stale: Area | null;
}

const merged = (a: Area, b: Area, first: typeof Math.min, last: typeof Math.min): Area => ({
  top: first(a.top, b.top),
  left: first(a.left, b.left),
  bottom: last(a.bottom, b.bottom),
  right: last(a.right, b.right),
});
const overlap = (a: Area, b: Area) => merged(a, b, Math.max, Math.min);
const union = (a: Area, b: Area) => merged(a, b, Math.min, Math.max);

/** The still part of the picture, kept in patches, so that a move repaints only what it changed. */
export class Ground {
  private patches = new Map<string, Patch>();
  private layers: Rows[] = [];
  private cell = 0;
  private span = 1;

  clear(): void {
    this.patches.clear();
    this.layers = [];
  }

  paint(pen: Pen, painter: Painter, view: View, camera: Camera, isIdle: boolean): void {
    if (camera.cell !== this.cell) {
      this.clear();
      this.cell = camera.cell;
      this.span = Math.ceil(PATCH_PIXELS / this.cell);
    }
    this.forgetChanges(painter.layers(view));
    const { area, origin } = camera;
    const onMap = ({ top, left, bottom, right }: Area) => ({
      top: Math.max(top, -1),
      left: Math.max(left, -1),
      bottom: Math.min(bottom, view.rows.length + 1),
      right: Math.min(right, widthOf(view.rows) + 1),
    });
    let hasTime = true;
    const upToDate = (key: string, top: number, left: number): HTMLCanvasElement => {
      const patch = this.patches.get(key) ?? this.blankPatch(top, left);
      this.patches.set(key, patch);
      if (patch.stale) this.render(painter, view, patch, patch.stale);
      hasTime &&= !patch.stale;
      patch.stale = null;
      return patch.canvas;
    };
    this.eachPatch(onMap(area), (key, top, left) => {
      const [x, y] = [origin.x + left * this.cell, origin.y + top * this.cell];
      pen.drawImage(upToDate(key, top, left), Math.floor(x), Math.floor(y));
    });
    // An idle frame prepares one patch just out of sight, so that scrolling finds it ready.
    const near = new Set<string>();
    this.eachPatch(onMap(grown(area, this.span)), (key, top, left) => {
      near.add(key);
      if (hasTime && isIdle && !this.patches.has(key)) upToDate(key, top, left);
    });
    for (const key of this.patches.keys()) {
      if (!near.has(key)) this.patches.delete(key);
    }
  }

  private eachPatch(area: Area, visit: (key: string, top: number, left: number) => void): void {
    const first = (at: number) => Math.floor((at + 1) / this.span) * this.span - 1;
    for (let top = first(area.top); top < area.bottom; top += this.span) {
      for (let left = first(area.left); left < area.right; left += this.span) {
        visit(`${top} ${left}`, top, left);
      }
    }
  }

  private forgetChanges(layers: Rows[]): void {
    layers.forEach((rows, index) => {
      const known = this.layers[index];
      if (rows === known) return;
      if (rows.length !== known?.length || widthOf(rows) !== widthOf(known)) {
        this.patches.clear();
        return;
      }
      rows.forEach((tiles, row) => {
        const old = known[row] ?? "";
        if (tiles === old) return;
        let [left, right] = [0, tiles.length];
        while (tiles[left] === old[left]) left++;
        while (tiles[right - 1] === old[right - 1]) right--;
        // A cell's art, and the outlines that it bends, reach into its neighbours.
        const touched = grown({ top: row, bottom: row + 1, left, right }, 1);
        this.eachPatch(touched, (key) => {
          const patch = this.patches.get(key);
          if (patch) patch.stale = union(patch.stale ?? touched, touched);
        });
      });
    });
    this.layers = layers;
  }

  private blankPatch(top: number, left: number): Patch {
    const canvas = document.createElement("canvas");
    canvas.width = canvas.height = Math.ceil(this.span * this.cell);
    const area = { top, left, bottom: top + this.span, right: left + this.span };
    return { canvas, area, stale: area };
  }

  private render(painter: Painter, view: View, patch: Patch, stale: Area): void {
    const area = overlap(patch.area, stale);
    const pen = patch.canvas.getContext("2d", { alpha: false }) as Pen;
    const { cell } = this;
    pen.save();
    pen.setTransform(cell, 0, 0, cell, -patch.area.left * cell, -patch.area.top * cell);
    pen.beginPath();
    pen.rect(area.left, area.top, area.right - area.left, area.bottom - area.top);
    pen.fillStyle = painter.backdrop;
    pen.fill();
    if (cell >= DETAILED) {
      pen.clip();
      painter.ground(pen, view, area);
    } else {
      eachCell(view.rows, area, (_, row, col) => {
        pen.fillStyle = painter.flat(view, row, col);
        pen.fillRect(col, row, 1.5, 1.5);
      });
    }
    pen.restore();
  }
}
