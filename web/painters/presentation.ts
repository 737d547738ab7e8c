import type { Overlay, Painter, Pen } from "../board/painter";
import type { View } from "../runtime/protocol";

export interface Counter {
  name: string;
  value: string;
}

export interface Tile {
  tile: string;
  name: string;
  /** Draws it in the cell from (0, 0) to (1, 1). */
  icon(pen: Pen): void;
}

/** How one game is shown. Its title, moves and rules come from the engine. */
export interface GamePresentation<V extends View = View> {
  tagline: string;
  /** For the page around the board: the hue of its panels, its accent, and text on that. */
  colours: { hue: number; accent: string; onAccent: string };
  rules: string[];
  tapHelp: string;
  legend: Tile[];
  counters(view: V): Counter[];
  /** Whether a move found something, which has a sound of its own. */
  hasFound?(before: V, after: V): boolean;
  /** The heading over a win. */
  winHeading: string;
  painter: Painter<V>;
  /** Shades unsafe cells. Turning it on counts as help. */
  danger?: Overlay;
}
