import type { Cell, Rows, View } from "../../runtime/protocol";

/** Its tile, its cell, and the first and last cells of its lane. */
export type Creature = readonly [tile: string, cell: Cell, first: Cell, last: Cell];

export interface EccoView extends View {
  tara: Cell;
  creatures: readonly Creature[];
  danger: Rows;
}
