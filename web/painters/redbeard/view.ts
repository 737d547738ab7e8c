import type { Cell, Rows, View } from "../../runtime/protocol";

export interface ShipView extends View {
  harbour: Cell;
  sonars: number;
  range: number;
  sonar_shape: readonly number[];
  searched: Rows;
  last_sonar: Cell | null;
  treasure: Cell | null;
  route: readonly Cell[];
}
