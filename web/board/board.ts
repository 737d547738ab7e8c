import type { Cell, Refusal, View } from "../runtime/protocol";
import { Camera, type Viewpoint } from "./camera";
import { CUE_SECONDS, paintDefeat, paintHint, paintRefusal, paintVictory } from "./cues";
import { centreOf, clamp, nudged, type Point, widthOf } from "./geometry";
import { Ground } from "./ground";
import { Motion } from "./motion";
import type { Overlay, Painter, Pen, Scene } from "./painter";

/** The frame rate is halved while only the scenery moves. */
const IDLE_FRAME_SECONDS = 0.03;
/** This long after the last input the scenery slows to a stop, and painting stops with it. */
const AWAKE_SECONDS = 7;
export const prefersReducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const clock = () => performance.now() / 1000;

export interface BoardOptions {
  /** Start with the whole map in sight, however small that makes it. */
  overview?: boolean;
  /** Nothing moves by itself. */
  still?: boolean;
  viewpoint?: Viewpoint;
  /** Room round the map, in CSS pixels. */
  inset?: number;
}

/** A canvas that shows views. It paints only while it is on screen. */
export class Board {
  readonly camera: Camera;
  onPaint: () => void = () => {};
  /** True while a new view is on its way. Animating the old one would only delay it. */
  expectsView: () => boolean = () => false;
  private animatesScenery = true;
  private hasPaintedEarly = false;
  private readonly pen: Pen;
  private readonly ground = new Ground();
  private readonly motion = new Motion();
  private shown: { painter: Painter; view: View } | null = null;
  private changes: { before: View; after: View; time: number }[] = [];
  private refusal: { refusal: Refusal; time: number } | null = null;
  private hint: { offset: Cell | null } | null = null;
  private overlay: Overlay | null = null;
  private focus: Cell | null = null;
  private endedAt = Number.NEGATIVE_INFINITY;
  private busyUntil = 0;
  private paintedAt = 0;
  private sceneryTime = 0;
  private wokenAt = clock();
  private isStale = true;
  private onScreen = false;
  private isSized = false;
  private request = 0;

  constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly options: BoardOptions = {},
  ) {
    this.pen = canvas.getContext("2d", { alpha: false }) as Pen;
    this.camera = new Camera(options.overview ?? false, options.viewpoint, options.inset);
  }

  /** Starts painting. Returns a function that stops it. */
  attach(): () => void {
    const sizes = new ResizeObserver(
      ([entry]) => entry && this.resize(entry.contentRect, entry.devicePixelContentBoxSize?.[0]),
    );
    try {
      sizes.observe(this.canvas, { box: "device-pixel-content-box" });
    } catch {
      sizes.observe(this.canvas); // Safari.
    }
    const visibility = new IntersectionObserver((entries) => {
      this.onScreen = entries.at(-1)?.isIntersecting ?? false;
      this.refresh();
    });
    visibility.observe(this.canvas);
    document.fonts.ready.then(() => this.refresh());
    this.options.viewpoint?.repaints.add(this.repaint);
    this.canvas.addEventListener("pointermove", this.wake);
    return () => {
      this.canvas.removeEventListener("pointermove", this.wake);
      this.options.viewpoint?.repaints.delete(this.repaint);
      sizes.disconnect();
      visibility.disconnect();
      this.onScreen = false;
    };
  }

  /** Shows a view. Unless it is `fresh`, the board animates from the one before. */
  show(painter: Painter, view: View, fresh = false): void {
    const before = this.shown?.view;
    if (view === before) return;
    const now = clock();
    const isSameMap =
      painter === this.shown?.painter &&
      view.rows.length === before?.rows.length &&
      widthOf(view.rows) === widthOf(before.rows);
    if (!isSameMap) {
      this.ground.clear();
      this.camera.setMap(view.rows.length, widthOf(view.rows));
      this.motion.rest();
    }
    if (!before || !isSameMap || fresh || this.isStill) {
      this.motion.place(view.position);
      this.changes = [];
      this.endedAt = Number.NEGATIVE_INFINITY;
    } else {
      this.motion.advance(before, view, now);
      this.changes.push({ before, after: view, time: now });
      if (before.status === "playing") this.endedAt = Math.max(now, this.motion.endsAt);
      this.busyUntil = Math.max(now, this.motion.endsAt) + CUE_SECONDS;
    }
    if (view.steps !== before?.steps) {
      this.camera.follow();
      this.refusal = null;
    }
    this.shown = { painter, view };
    this.refresh();
    // Paint at once, so that the move is on the canvas by the next animation frame.
    if (this.onScreen && !this.hasPaintedEarly) this.paint(now);
    this.hasPaintedEarly = this.onScreen;
    // A frame that is off screen is told nothing of its size, but it may still be printed.
    if (!this.isSized && !this.options.still) this.resize(this.canvas.getBoundingClientRect());
  }

  /**
   * Starts the piece on a step that the engine has said is legal. After a key, Chromium holds back
   * the engine's answer until it has drawn a frame, so waiting for the answer would cost that frame.
   */
  anticipate(offset: Cell): void {
    if (!this.shown || this.isStill || !this.onScreen) return;
    const { position, rows } = this.shown.view;
    const now = clock();
    this.motion.anticipate(position, nudged(position, offset, rows), now);
    this.paint(now);
    this.hasPaintedEarly = true;
    this.schedule();
  }

  /** Lets the scenery move, or holds it while the processor is needed elsewhere. */
  setSceneryAnimated(animatesScenery: boolean): void {
    this.wokenAt = clock();
    this.animatesScenery = animatesScenery;
    this.schedule();
  }

  /** How long until the piece has arrived. */
  get secondsToSettle(): number {
    return Math.max(0, this.motion.endsAt - clock());
  }

  showRefusal(refusal: Refusal): void {
    const now = clock();
    this.refusal = { refusal, time: now };
    this.busyUntil = now + CUE_SECONDS;
    if (refusal.cell && this.shown && !this.isStill) {
      this.motion.bumpInto(this.shown.view.position, refusal.cell, now);
    }
    this.refresh();
  }

  showHint(hint: { offset: Cell | null } | null): void {
    if (!hint && !this.hint) return;
    this.hint = hint;
    this.refresh();
  }

  setOverlay(overlay: Overlay | null): void {
    if (overlay === this.overlay) return;
    this.overlay = overlay;
    this.refresh();
  }

  /** Keeps a cell in sight, in place of the player. */
  lookAt(cell: Cell | null): void {
    if (cell === this.focus) return;
    this.focus = cell;
    this.camera.follow();
    this.refresh();
  }

  showAll(): void {
    if (!this.camera.seesAll) this.camera.toggleOverview();
    this.refresh();
  }

  cellAt(point: Point): Cell {
    const { x, y } = this.camera.toMap(point);
    return [Math.floor(y), Math.floor(x)];
  }

  refresh(): void {
    for (const repaint of this.options.viewpoint?.repaints ?? []) repaint();
    this.repaint();
  }

  private readonly repaint = (): void => {
    this.isStale = true;
    this.wake();
  };

  private readonly wake = (): void => {
    this.wokenAt = clock();
    this.schedule();
  };

  /** From 1 while there is input, down to 0. */
  private scenerySpeed(now: number): number {
    if (!this.animatesScenery || this.isStill) return 0;
    return clamp(AWAKE_SECONDS - (now - this.wokenAt), 0, 1);
  }

  private get isStill(): boolean {
    return this.options.still === true || prefersReducedMotion.matches;
  }

  private schedule(): void {
    if (this.request || !this.onScreen) return;
    this.request = requestAnimationFrame(() => {
      this.request = 0;
      const now = clock();
      const isBusy = now < this.busyUntil;
      const animatesScenery = this.scenerySpeed(now) > 0;
      const isDue =
        this.isStale || isBusy || (animatesScenery && now - this.paintedAt > IDLE_FRAME_SECONDS);
      const isOutdated = this.expectsView() && now - this.paintedAt < IDLE_FRAME_SECONDS;
      if (isDue && !isOutdated && !(this.hasPaintedEarly && !this.isStale)) this.paint(now);
      this.hasPaintedEarly = false;
      if (this.isStale || isBusy || animatesScenery) this.schedule();
    });
  }

  private resize(contentRect: DOMRectReadOnly, exact?: ResizeObserverSize): void {
    // The exact size is trusted only if it fits the ratio: an emulated device reports CSS pixels.
    const pixels = (css: number, exact = 0) =>
      Math.abs(exact - css * devicePixelRatio) < 2 ? exact : Math.round(css * devicePixelRatio);
    this.isSized = contentRect.width > 0 && contentRect.height > 0;
    if (!this.isSized) return;
    this.canvas.width = pixels(contentRect.width, exact?.inlineSize);
    this.canvas.height = pixels(contentRect.height, exact?.blockSize);
    this.camera.setCanvas(this.canvas.width, this.canvas.height, devicePixelRatio);
    this.paint(clock()); // At once: sizing a canvas blanks it.
  }

  private paint(now: number): void {
    if (!this.shown || !this.isSized) return;
    const { pen, camera } = this;
    const { painter, view } = this.shown;
    const seconds = this.isStill ? 10 : Math.min(now - this.paintedAt, 0.05);
    const piece = this.motion.sample(now, seconds);
    this.paintedAt = now;
    this.sceneryTime += seconds * this.scenerySpeed(now);
    this.isStale = camera.track(this.focus ? centreOf(this.focus) : piece, seconds);
    this.changes = this.changes.filter(({ time }) => now - time < CUE_SECONDS);

    pen.resetTransform();
    pen.fillStyle = painter.backdrop;
    pen.fillRect(0, 0, camera.width, camera.height);
    this.ground.paint(pen, painter, view, camera, now > (this.changes.at(-1)?.time ?? 0));
    pen.setTransform(camera.cell, 0, 0, camera.cell, camera.origin.x, camera.origin.y);
    const scene: Scene = {
      view,
      changes: this.changes.map(({ before, after, time }) => ({ before, after, age: now - time })),
      time: this.isStill ? 0 : this.sceneryTime,
      piece: view.position[0] < 0 ? null : piece,
      area: camera.area,
      scale: camera.cell / camera.ratio,
    };
    painter.figures(pen, scene);
    this.overlay?.(pen, scene);
    this.paintCues(scene, piece, now);
    this.onPaint();
  }

  private paintCues(scene: Scene, piece: Point, now: number): void {
    const { pen, refusal } = this;
    if (refusal && now - refusal.time < CUE_SECONDS) {
      paintRefusal(pen, refusal.refusal, this.isStill ? 0.5 : now - refusal.time);
      this.isStale = true; // Until a frame without it has been painted.
    }
    if (this.hint) paintHint(pen, scene, this.hint.offset);
    const sinceEnd = now - this.endedAt;
    if (scene.view.status === "won" && sinceEnd >= 0 && sinceEnd < CUE_SECONDS) {
      paintVictory(pen, piece, sinceEnd, scene.scale);
    }
    if (scene.view.status === "lost" && sinceEnd >= 0) paintDefeat(pen, scene, piece, sinceEnd);
  }
}
