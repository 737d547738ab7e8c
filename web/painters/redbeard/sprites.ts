// Each sprite is drawn around the origin, 100 units to a cell.
import { disc, fill, oval, stroke } from "../../board/draw";
import type { Pen } from "../../board/painter";

const INK = "#35190c";
const GOLD = "#ffcf3f";

/** Seen from the side, bow to the east. */
export function ship(pen: Pen, time: number): void {
  const hull = "M-42-2H-22V7H24L46-1C42 20 30 32 18 32H-24C-36 30-41 14-42-2Z";
  const mainsail = "M-22-40H14C23-28 23-13 14-1H-22C-16-13-16-28-22-40Z";
  const jib = "M19-37Q38-22 43-6L24-2Q27-20 19-37Z";
  oval(pen, 0, 32, 44, 8, "#ffffff99");
  stroke(pen, "M-3 8V-56M40 1L54-6", INK, 5);
  for (const sail of [jib, mainsail]) {
    stroke(pen, sail, INK, 5);
    fill(pen, sail, "#fff6e2");
  }
  fill(pen, "M-20-34H18L20-27H-18ZM-18-16H20L18-9H-19Z", "#e03c31");
  pen.save();
  pen.translate(-3, -51);
  pen.transform(1, 0.16 * Math.sin(time * 6), 0, 1, 0, 0);
  fill(pen, "M0-7H-24L-17 0-24 7H0Z", "#e03c31");
  pen.restore();
  stroke(pen, hull, INK, 6);
  fill(pen, hull, "#96522a");
  stroke(pen, "M-37 11H37", GOLD, 3.5);
  for (const x of [-18, 0, 18]) disc(pen, x, 21, 3.6, INK);
}

export function chest(pen: Pen, isOpen: boolean, time: number): void {
  const base = "M-30 0H30V28H-30Z";
  const lid = isOpen ? "M-30-4L-25-34H25L30-4Z" : "M-30 0C-30-30 30-30 30 0Z";
  pen.save();
  pen.rotate(time * 0.6);
  for (let ray = 0; ray < 8; ray++) {
    pen.rotate(Math.PI / 4);
    fill(pen, "M0 0L66-12V12Z", "#fff1a866");
  }
  pen.restore();
  for (const part of [lid, base]) {
    stroke(pen, part, INK, 7);
    fill(pen, part, part === lid && isOpen ? "#5e2f17" : "#b0612e");
  }
  if (isOpen) fill(pen, "M-28 0Q-20-16-10-11Q0-24 11-11Q22-16 28 0Z", GOLD);
  else stroke(pen, "M-17-17V0M17-17V0", GOLD, 6);
  stroke(pen, "M-17 2V26M17 2V26M-28 1H28", GOLD, 6);
  disc(pen, 0, 7, 7.5, GOLD);
  disc(pen, 0, 7, 3, INK);
}

export function palm(pen: Pen): void {
  oval(pen, 0, 26, 17, 5, "#1f5e2c55");
  stroke(pen, "M-3 25Q-4 4 4-12", "#7a4a22", 7);
  pen.translate(4, -13);
  for (const angle of [-2.9, -2.1, -1.2, -0.3, 0.45, 2.7]) {
    pen.save();
    pen.rotate(angle);
    fill(pen, "M0 0Q14-13 29 3Q14 3 0 0Z", angle < -1 ? "#1f7a3a" : "#2a9147");
    pen.restore();
  }
  disc(pen, 0, 2, 3.6, "#5a3416");
}

export function peak(pen: Pen): void {
  fill(pen, "M-36 22L-8-26 6-4 15-15 37 22Z", "#8a8f78");
  fill(pen, "M-8-26L6-4 15-15 37 22H4L-2 2Z", "#6b735f");
}

export function buoy(pen: Pen): void {
  oval(pen, 0, 14, 19, 6, "#ffffff88");
  fill(pen, "M-12 14L-6-16H6L12 14Z", "#fff6e2");
  fill(pen, "M-10 5L-8-6H8L10 5Z", "#e03c31");
  disc(pen, 0, -19, 5, GOLD);
}
