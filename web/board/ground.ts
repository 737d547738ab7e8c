import type { Rows, View } from "../runtime/protocol";
import type { Camera } from "./camera";
import { type Area, eachCell, widthOf } from "./geometry";
import type { Painter, Pen } from "./painter";

const PATCH_PIXELS = 256;
const SPARE_PATCHES = 40;
/** Below this many device pixels a cell is one colour. */
export const DETAILED = 6;

/** The still part of the picture, kept in patches, so that a move repaints only what it changed. */
export class Ground {
  private patches = new Map<string, HTMLCanvasElement>();
  private layers: Rows[] = [];
  private cell = 0;
  private span = 1;

  clear(): void {
    this.patches.clear();
    this.layers = [];
  }

  paint(pen: Pen, painter: Painter, view: View, camera: Camera): void {
    if (camera.cell !== this.cell) {
      this.clear();
      this.cell = camera.cell;
      this.span = Math.ceil(PATCH_PIXELS / this.cell);
    }
    this.forgetChanges(painter.layers(view));
    const { area, origin } = camera;
    const shown = new Set<string>();
    const visible = {
      top: Math.max(area.top, -1),
      left: Math.max(area.left, -1),
      bottom: Math.min(area.bottom, view.rows.length + 1),
      right: Math.min(area.right, widthOf(view.rows) + 1),
    };
    this.eachPatch(visible, (key, top, left) => {
      const patch = this.patches.get(key) ?? this.render(painter, view, top, left);
      this.patches.set(key, patch);
      shown.add(key);
      const [x, y] = [origin.x + left * this.cell, origin.y + top * this.cell];
      pen.drawImage(patch, Math.floor(x), Math.floor(y));
    });
    for (const key of this.patches.keys()) {
      if (this.patches.size > shown.size + SPARE_PATCHES && !shown.has(key))
        this.patches.delete(key);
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
        // A cell's art reaches into its neighbours, and bends the outlines of theirs.
        const touched = { top: row - 2, bottom: row + 3, left: left - 2, right: right + 2 };
        this.eachPatch(touched, (key) => this.patches.delete(key));
      });
    });
    this.layers = layers;
  }

  private render(painter: Painter, view: View, top: number, left: number): HTMLCanvasElement {
    const patch = document.createElement("canvas");
    patch.width = patch.height = Math.ceil(this.span * this.cell);
    const pen = patch.getContext("2d", { alpha: false }) as Pen;
    pen.fillStyle = painter.backdrop;
    pen.fillRect(0, 0, patch.width, patch.height);
    pen.setTransform(this.cell, 0, 0, this.cell, -left * this.cell, -top * this.cell);
    const area = { top, left, bottom: top + this.span, right: left + this.span };
    if (this.cell >= DETAILED) {
      painter.ground(pen, view, area);
    } else {
      eachCell(view.rows, area, (_, row, col) => {
        pen.fillStyle = painter.flat(view, row, col);
        pen.fillRect(col, row, 1.5, 1.5);
      });
    }
    return patch;
  }
}
