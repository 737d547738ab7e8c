import { type Area, clamp, mix, type Point } from "./geometry";

// Sizes of a cell, in CSS pixels.
const LARGEST = 96;
const SMALLEST_TO_PLAY = 10;
const WHEN_FOLLOWING = 26;
/** The margin around the map, in cells. */
const MARGIN = 0.45;

/** Where a camera looks, and how closely. Boards that share one zoom and pan together. */
export class Viewpoint {
  centre: Point = { x: 0, y: 0 };
  /** The size of a cell in CSS pixels, once the user has chosen one. */
  chosen: number | null = null;
  following = true;
  /** One for each board that shares it. */
  readonly repaints = new Set<() => void>();
}

/** Which part of the map is on the canvas. A cell is a whole number of device pixels, to be sharp. */
export class Camera {
  width = 1;
  height = 1;
  ratio = 1;
  private columns = 1;
  private rows = 1;
  private snap = true;

  constructor(
    private readonly showsAll: boolean,
    private readonly viewpoint = new Viewpoint(),
    /** CSS pixels kept free on each side, besides the margin. */
    private readonly inset = 0,
  ) {}

  get cell(): number {
    const fit = this.fit;
    const usual = this.showsAll || fit >= SMALLEST_TO_PLAY ? fit : WHEN_FOLLOWING;
    const size = clamp(this.viewpoint.chosen ?? usual, fit, LARGEST) * this.ratio;
    return size < 2 ? size : Math.floor(size);
  }

  private get fit(): number {
    const kept = 2 * this.inset * this.ratio;
    const across = (this.width - kept) / (this.columns + 2 * MARGIN);
    const down = (this.height - kept) / (this.rows + 2 * MARGIN);
    return Math.min(Math.min(across, down) / this.ratio, LARGEST);
  }

  get seesAll(): boolean {
    return this.cell <= this.fit * this.ratio;
  }

  /** Where the map's top left corner is on the canvas, in device pixels. */
  get origin(): Point {
    return {
      x: Math.round(this.width / 2 - this.viewpoint.centre.x * this.cell),
      y: Math.round(this.height / 2 - this.viewpoint.centre.y * this.cell),
    };
  }

  get area(): Area {
    const { origin, cell } = this;
    return {
      top: Math.floor(-origin.y / cell),
      left: Math.floor(-origin.x / cell),
      bottom: Math.ceil((this.height - origin.y) / cell),
      right: Math.ceil((this.width - origin.x) / cell),
    };
  }

  setCanvas(width: number, height: number, ratio: number): void {
    Object.assign(this, { width, height, ratio, snap: true });
  }

  setMap(rows: number, columns: number): void {
    Object.assign(this, { rows, columns, snap: true });
    Object.assign(this.viewpoint, { chosen: null, following: true });
  }

  /** From CSS pixels on the canvas to cells. */
  toMap({ x, y }: Point): Point {
    const { origin, cell, ratio } = this;
    return { x: (x * ratio - origin.x) / cell, y: (y * ratio - origin.y) / cell };
  }

  zoom(factor: number, around?: Point): void {
    const before = around && this.toMap(around);
    this.viewpoint.chosen = clamp(
      (this.viewpoint.chosen ?? this.cell / this.ratio) * factor,
      this.fit,
      LARGEST,
    );
    if (!around || !before) return;
    const after = this.toMap(around);
    this.shift(before.x - after.x, before.y - after.y);
  }

  /** Between the whole map and a close view of the player. */
  toggleOverview(): void {
    this.viewpoint.chosen = this.seesAll ? Math.max(WHEN_FOLLOWING, 2 * this.fit) : this.fit;
    this.viewpoint.following = this.snap = true;
  }

  pan(across: number, down: number): void {
    this.shift((-across * this.ratio) / this.cell, (-down * this.ratio) / this.cell);
  }

  follow(): void {
    this.viewpoint.following = true;
  }

  /** Drifts to keep `target` near the middle. True while there is further to go. */
  track(target: Point, seconds: number): boolean {
    const slack = this.snap ? 0 : 0.15 / this.cell;
    const { x, y } = this.viewpoint.centre;
    const goal = this.clampedToMap(
      this.viewpoint.following
        ? {
            x: clamp(x, target.x - slack * this.width, target.x + slack * this.width),
            y: clamp(y, target.y - slack * this.height, target.y + slack * this.height),
          }
        : this.viewpoint.centre,
    );
    const arrived = this.snap || Math.hypot(goal.x - x, goal.y - y) * this.cell < 1;
    const part = arrived ? 1 : 1 - Math.exp(-9 * seconds);
    this.viewpoint.centre = this.clampedToMap({ x: mix(x, goal.x, part), y: mix(y, goal.y, part) });
    this.snap = false;
    return !arrived;
  }

  private shift(across: number, down: number): void {
    this.viewpoint.centre = this.clampedToMap({
      x: this.viewpoint.centre.x + across,
      y: this.viewpoint.centre.y + down,
    });
    this.viewpoint.following = false;
  }

  private clampedToMap({ x, y }: Point): Point {
    const along = (at: number, cells: number, pixels: number) => {
      const half = pixels / this.cell / 2 - MARGIN;
      return 2 * half >= cells ? cells / 2 : clamp(at, half, cells - half);
    };
    return { x: along(x, this.columns, this.width), y: along(y, this.rows, this.height) };
  }
}
