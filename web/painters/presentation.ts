import type { Overlay, Painter, Pen } from "../board/painter";
import type { View } from "../runtime/protocol";

interface Counter {
  name: string;
  value: string;
}

export interface Tile {
  tile: string;
  name: string;
  /** If given, the legend shows it only on levels where this is true. */
  isRelevant?(view: View): boolean;
  /** Draws it in the cell from (0, 0) to (1, 1). */
  icon(pen: Pen): void;
}

/** One mechanic, in one line. A player is shown it the first time that it applies. */
interface Rule<V extends View = View> {
  /** It is saved once the rule has been shown, so it never changes. */
  name: string;
  text: string;
  applies?(view: V): boolean;
}

/** How one game is shown. Its title, moves and rules come from the engine. */
export interface GamePresentation<V extends View = View> {
  tagline: string;
  /** For the page around the board: the hue of its panels, its accent, and text on that. */
  colours: { hue: number; accent: string; onAccent: string };
  /** In the order that they are best learnt. */
  rules: Rule<V>[];
  tapHelp(view: V): string;
  legend: Tile[];
  /** Moves that a double tap must not spend twice. */
  scarceMoves?: string[];
  /** Moves that this level does without. They get no button. */
  absentMoves?(view: V): string[];
  /** For a tile that changes a step's cost: a few characters to say so, where its art is covered. */
  costLabel?(tile: string): string;
  counters(view: V): Counter[];
  /** Whether a move found something, which has a sound of its own. */
  hasFound?(before: V, after: V): boolean;
  /** The heading over a win. */
  winHeading: string;
  painter: Painter<V>;
  /** Shades unsafe cells. Turning it on counts as help. */
  danger?: Overlay;
}
