// Each sprite is drawn around the origin, 100 units to a cell, facing east.
import { disc, fill, oval, stroke, TURN } from "../../board/draw";
import type { Pen } from "../../board/painter";

const INK = "#0b2447";
export const ECCO = { back: "#d5ecff", fin: "#8fc1ee", belly: "#ffffff" };
export const TARA = { back: "#ffa9cd", fin: "#ee76ab", belly: "#ffe9f2" };

export function dolphin(pen: Pen, skin: typeof ECCO, beat: number): void {
  const body =
    "M-40 6C-30-12-8-23 12-20C26-18 35-11 37-3C44-3 52-1 52 3C52 8 42 9 34 9C20 18-12 14-40 11Z";
  const dorsal = "M-9-17C-10-27-15-33-21-36C-8-38 5-31 11-19Z";
  const flukes = "M4-3C-3-7-9-15-17-15C-15-8-12-3-10 0C-12 4-15 9-17 15C-9 14-3 7 4 3Z";
  pen.save();
  pen.translate(-37, 8);
  pen.rotate(0.35 * beat - 0.2);
  stroke(pen, flukes, INK, 6);
  fill(pen, flukes, skin.fin);
  pen.restore();
  stroke(pen, dorsal, INK, 6);
  stroke(pen, body, INK, 6);
  fill(pen, dorsal, skin.fin);
  fill(pen, body, skin.back);
  fill(pen, "M-32 10C-8 3 16 1 34 4L51 5C48 8 41 9 34 9C20 18-12 14-32 11Z", skin.belly);
  stroke(pen, "M12 7C10 17 3 23-5 25C-4 18-2 12 1 7", INK, 5);
  fill(pen, "M13 5C10 17 3 23-5 25C-4 18-2 12 0 5Z", skin.fin);
  stroke(pen, "M48 4Q36 6 29 2", INK, 2);
  disc(pen, 24, -6, 3.8, INK);
  disc(pen, 25.2, -7.2, 1.3, "#fff");
}

export function shark(pen: Pen, beat: number): void {
  const body = "M-38-2C-20-16 12-21 34-11C44-7 51-2 53 1C44 17 8 22-38 5Z";
  const fins = "M-10-14L-8-39Q6-32 14-16ZM6 12L-9 30-6 10Z";
  pen.save();
  pen.translate(-35, 1);
  pen.scale(0.85 + 0.15 * beat, 1);
  fill(pen, "M3-4L-21-28Q-17-10-12 0L-19 19 3 4Z", "#2d3a52");
  pen.restore();
  fill(pen, fins, "#2d3a52");
  stroke(pen, body, "#131b2e", 4);
  fill(pen, body, "#566782");
  fill(pen, "M-30 6C0 5 28 1 52 2C44 17 8 21-30 7Z", "#e3e9f2");
  fill(pen, "M21 5L47 4Q38 15 21 5Z", "#a3182f");
  fill(pen, "M24 5L27 9 30 5 33 10 36 5 39 9 42 4Z", "#fff");
  stroke(pen, "M6-8V1M12-9V0M27-12L38-7", "#131b2e", 2.4);
  disc(pen, 32, -5, 2.8, "#ffe14d");
}

export function jellyfish(pen: Pen, beat: number): void {
  disc(pen, 0, -6, 44, "#e9b8ff26");
  const tentacles = new Path2D();
  for (const x of [-17, -6, 6, 17]) {
    tentacles.moveTo(x, 0);
    const tipY = 41 - Math.abs(x) / 2;
    tentacles.bezierCurveTo(x + 9 * beat, 14, x - 9 * beat, 26, x * 1.1 + 4 * beat, tipY);
  }
  stroke(pen, tentacles, "#f0c9ff", 4.5);
  pen.scale(1 + 0.08 * beat, 1 - 0.08 * beat);
  const bell = "M-30 2C-32-46 32-46 30 2Q22 10 15 3Q8 11 0 3Q-8 11-15 3Q-22 10-30 2Z";
  stroke(pen, bell, "#4a1a7a", 5);
  fill(pen, bell, "#c583f7");
  oval(pen, -10, -21, 8, 5, "#f6e2ff");
  disc(pen, -9, -8, 3, "#4a1a7a");
  disc(pen, 9, -8, 3, "#4a1a7a");
}

/** `swell` runs from 0, asleep in its own cell, to 1, when the spines fill its lane. */
export function urchin(pen: Pen, swell: number, time: number): void {
  const radius = 23 + 22 * swell;
  const spines = new Path2D();
  for (let point = 0; point < 40; point++) {
    const angle = (TURN * point) / 40 + 0.04 * Math.sin(time * 1.5);
    const out = point % 2 ? radius * 0.85 : (46 + 96 * swell) * (point % 4 ? 0.78 : 1);
    spines.lineTo(out * Math.cos(angle), out * Math.sin(angle));
  }
  spines.closePath();
  stroke(pen, spines, "#3d0f24", 3.5);
  fill(pen, spines, "#ff7a45");
  disc(pen, 0, 0, radius, "#5c1733");
  pen.scale(radius / 23, radius / 23);
  for (const x of [-8, 8]) {
    oval(pen, x, -1, 5.5, 2.5 + 3.5 * swell, "#fff");
    disc(pen, x, -0.5, 2.3, "#3d0f24");
  }
}

export function heart(pen: Pen): void {
  const outline = "M0 22C-42-6-16-36 0-13C16-36 42-6 0 22Z";
  stroke(pen, outline, "#fff", 7);
  fill(pen, outline, "#ff4f8b");
}

export function weed(pen: Pen, kind: number): void {
  const kelp = "M-12 0C-22-12-4-20-14-36M2 0C10-14-6-26 5-46M15 0C22-8 12-14 19-25";
  const coral = "M0 0V-27M0-9Q-14-10-14-23M0-13Q13-13 13-30";
  if (kind < 0.5) stroke(pen, kelp, "#2fbf8fcc", 6);
  else stroke(pen, coral, kind < 0.75 ? "#ff9a8b" : "#ffd479", 7);
}
