import type { View } from "../runtime/protocol";
import type { Area, Point, Rows } from "./geometry";

export type Pen = CanvasRenderingContext2D;

/** The player's piece, as it is drawn at this instant. */
export interface Piece extends Point {
  /** Radians clockwise from east. */
  heading: number;
  /** From -1, facing west, to 1, facing east: for pieces that are seen from the side. */
  side: number;
  size: number;
  moving: boolean;
  /** Where it has just been, oldest first, each with its age from 0 to 1. */
  wake: readonly (Point & { age: number })[];
}

export interface Scene<V extends View = View> {
  view: V;
  /** Recent earlier views, oldest first, each with the seconds since it gave way to the next. */
  changes: readonly { before: V; after: V; age: number }[];
  /** Seconds, for what moves by itself. It stands still if the user prefers less motion. */
  time: number;
  /** Absent while a level in the editor has no start. */
  piece: Piece | null;
  area: Area;
  /** CSS pixels to a cell. */
  scale: number;
}

/** How one game looks. Painters draw in cells, and are given nothing but views. */
export interface Painter<V extends View = View> {
  backdrop: string;
  /** The maps that the ground depends on. It is repainted only where they change. */
  layers(view: V): Rows[];
  /** What stands still. It may spill one cell beyond the map. */
  ground(pen: Pen, view: V, area: Area): void;
  /** A cell's colour, for when cells are too small to draw. */
  flat(view: V, row: number, col: number): string;
  /** What moves, on every frame. */
  figures(pen: Pen, scene: Scene<V>): void;
}

export type Overlay = (pen: Pen, scene: Scene) => void;
