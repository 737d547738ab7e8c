import type { Cell, View } from "../runtime/protocol";
import { TURN } from "./draw";
import { centreOf, clamp, mix, type Point, sameCell } from "./geometry";
import type { Piece } from "./painter";

export const STEP_SECONDS = 0.13;
const LEAP_SECONDS = 0.3;
const LONGEST_ROUTE_SECONDS = 2.2;
const BUMP_SECONDS = 0.22;
const WAKE_SECONDS = 1.4;

/**
 * Moves the player's piece from where it is drawn to where it is. The motion comes from comparing
 * two views, so an undo animates as a move does, and a new move never waits for the last.
 */
export class Motion {
  private points: Point[] = [{ x: 0, y: 0 }];
  private start = 0;
  private duration = 0;
  private leaps = false;
  private at: Point = { x: 0, y: 0 };
  private heading = 0;
  private aim = 0;
  private side = 1;
  private lastSide = 1;
  private bump: { towards: Point; start: number } | null = null;
  private expected: Cell | null = null;
  private wake: (Point & { time: number })[] = [];

  get endsAt(): number {
    return this.start + this.duration;
  }

  place(cell: Cell): void {
    this.at = centreOf(cell);
    this.points = [this.at];
    this.duration = 0;
    this.expected = null;
    this.wake = [];
  }

  advance(before: View, after: View, now: number): void {
    const expected = this.expected;
    this.expected = null;
    if (expected && sameCell(expected, after.position) && after.entered.length === 1) return;
    if (!expected && sameCell(before.position, after.position)) return;
    const isNextMove = after.steps - before.steps === after.entered.length;
    const cells = isNextMove && after.entered.length ? after.entered : [after.position];
    const [from, to] = [centreOf(before.position), centreOf(after.position)];
    this.leaps = cells.length === 1 && Math.hypot(to.x - from.x, to.y - from.y) > 1.5;
    const behind = Math.hypot(this.at.x - from.x, this.at.y - from.y);
    this.points = [behind > 2 ? from : this.at, ...cells.map(centreOf)];
    const travelSeconds = Math.min(LONGEST_ROUTE_SECONDS, STEP_SECONDS * cells.length);
    this.duration = this.leaps ? LEAP_SECONDS : travelSeconds;
    this.start = now - 0.016; // The very next frame already shows it under way.
    if (!this.leaps && cells.length === 1) this.face(from, to);
  }

  /** Sets off for a neighbouring cell before the engine has answered. `advance` puts it right. */
  anticipate(from: Cell, to: Cell, now: number): void {
    this.expected = to;
    this.points = [this.at, centreOf(to)];
    this.leaps = false;
    this.duration = STEP_SECONDS;
    this.start = now - 0.016;
    this.face(centreOf(from), centreOf(to));
  }

  bumpInto(from: Cell, cell: Cell, now: number): void {
    this.face(centreOf(from), centreOf(cell));
    this.bump = { towards: { x: Math.cos(this.aim), y: Math.sin(this.aim) }, start: now };
  }

  /** The piece at this instant. `seconds` have passed since the last. */
  sample(now: number, seconds: number): Piece {
    const part = this.duration ? clamp((now - this.start) / this.duration, 0, 1) : 1;
    const along = (this.leaps ? Math.round(part) : part) * (this.points.length - 1);
    const from = this.points[Math.floor(along)] ?? this.at;
    const to = this.points[Math.ceil(along)] ?? this.at;
    this.at = { x: mix(from.x, to.x, along % 1), y: mix(from.y, to.y, along % 1) };
    if (this.points.length > 2 && from !== to) this.face(from, to);

    const turning = 1 - Math.exp(-22 * seconds);
    const turn = ((((this.aim - this.heading) % TURN) + 1.5 * TURN) % TURN) - Math.PI;
    this.heading += turn * turning;
    this.side = mix(this.side, this.lastSide, turning);

    const moving = part < 1;
    if (moving && !this.leaps) this.wake.push({ ...this.at, time: now });
    this.wake = this.wake.filter(({ time }) => now - time < WAKE_SECONDS);
    const bumped = this.bump ? clamp((now - this.bump.start) / BUMP_SECONDS, 0, 1) : 0;
    const lunge = 0.2 * Math.sin(Math.PI * bumped);
    return {
      x: this.at.x + lunge * (this.bump?.towards.x ?? 0),
      y: this.at.y + lunge * (this.bump?.towards.y ?? 0),
      heading: this.heading,
      side: this.side,
      size: this.leaps ? Math.abs(2 * part - 1) : 1,
      moving,
      wake: this.wake.map(({ x, y, time }) => ({ x, y, age: (now - time) / WAKE_SECONDS })),
    };
  }

  /** Facing the viewer, as a piece seen from above does before its first move. */
  rest(): void {
    this.heading = this.aim = Math.PI / 2;
    this.side = this.lastSide = 1;
  }

  private face(from: Point, to: Point): void {
    this.aim = Math.atan2(to.y - from.y, to.x - from.x);
    if (Math.abs(to.x - from.x) > 0.5) this.lastSide = Math.sign(to.x - from.x);
  }
}
