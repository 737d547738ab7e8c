import type { Rows, View } from "../../runtime/protocol";

export interface CatView extends View {
  prints: Rows;
  eaten: number;
  food_left: number | null;
}

export const isTeleport = (tile: string): boolean => tile >= "a" && tile <= "z";
