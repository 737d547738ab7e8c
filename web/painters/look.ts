import type { Overlay, Painter, Pen } from "../board/painter";
import type { View } from "../runtime/protocol";

export interface Counter {
  name: string;
  value: string;
}

export interface Action {
  move: string;
  name: string;
  /** Its key, by position, as in `KeyboardEvent.code`. */
  key: string;
}

export interface Tile {
  tile: string;
  name: string;
  /** Draws it in the cell from (0, 0) to (1, 1). */
  icon(pen: Pen): void;
}

/** Everything that the page knows about one game: how to show it, never how it is played. */
export interface Look<V extends View = View> {
  title: string;
  tagline: string;
  rules: string[];
  tapHelp: string;
  legend: Tile[];
  hasDiagonals: boolean;
  actions: Action[];
  counters(view: V): Counter[];
  /** Whether a move brought something worth a chime. */
  hasFound?(before: V, after: V): boolean;
  cheer: string;
  painter: Painter<V>;
  /** A help that the player may turn on. */
  danger?: Overlay;
}
