import { type Area, grown, noise, within } from "./geometry";

interface Edge {
  /** How far inside its cells the outline runs. Negative spills over. */
  inset: number;
  /** The radius of its corners. Without one, the whole outline is a smooth curve. */
  radius?: number;
  wobble?: number;
}

// The outward direction of each side, clockwise from the top, as [across, down].
const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;
const sideAt = (index: number) => SIDES[index % 4] ?? SIDES[0];

/**
 * The smooth outline of all solid cells in and around `area`.
 * Cells that touch only at a corner stay apart, so that a gap which can be passed looks like one.
 */
export function contour(
  area: Area,
  isSolid: (row: number, col: number) => boolean,
  { inset, radius, wobble = 0 }: Edge,
): Path2D {
  // Cut off well outside the area, where the false edge cannot be seen.
  const bounds = grown(area, 2);
  const solid = (row: number, col: number) => within(bounds, row, col) && isSolid(row, col);
  const width = bounds.right - bounds.left;
  const traced = new Uint8Array(4 * width * (bounds.bottom - bounds.top));
  const edgeId = (row: number, col: number, side: number) =>
    4 * ((row - bounds.top) * width + col - bounds.left) + side;
  const reach = 0.5 - inset;
  const path = new Path2D();

  function middle(row: number, col: number, side: number): [number, number] {
    const [outX, outY] = sideAt(side);
    const out = reach + wobble * (noise(row, col, side) - 0.5);
    return [col + 0.5 + outX * out, row + 0.5 + outY * out];
  }

  function trace(row: number, col: number, side: number): void {
    path.moveTo(...middle(row, col, side));
    while (!traced[edgeId(row, col, side)]) {
      traced[edgeId(row, col, side)] = 1;
      const [outX, outY] = sideAt(side);
      const [onX, onY] = sideAt(side + 1);
      const turn = !solid(row + onY, col + onX)
        ? 1
        : solid(row + onY + outY, col + onX + outX)
          ? -1
          : 0;
      const out = reach + (turn ? 0 : 2 * wobble * (noise(row, col, side + 4) - 0.5));
      const on = 0.5 - turn * inset;
      const corner = [
        col + 0.5 + outX * out + onX * on,
        row + 0.5 + outY * out + onY * on,
      ] as const;
      if (turn < 1) [row, col] = [row + onY, col + onX];
      if (turn < 0) [row, col] = [row + outY, col + outX];
      side = (side + 4 + turn) % 4;
      const next = middle(row, col, side);
      if (radius === undefined) path.quadraticCurveTo(...corner, ...next);
      else if (turn) path.arcTo(...corner, ...next, radius);
      path.lineTo(...next);
    }
    path.closePath();
  }

  for (let row = bounds.top; row < bounds.bottom; row++) {
    for (let col = bounds.left; col < bounds.right; col++) {
      if (!solid(row, col)) continue;
      SIDES.forEach(([outX, outY], side) => {
        if (!traced[edgeId(row, col, side)] && !solid(row + outY, col + outX))
          trace(row, col, side);
      });
    }
  }
  return path;
}
