// Each sprite is drawn around the origin, 100 units to a cell.
import { circle, disc, fill, label, oval, stroke } from "../../board/draw";
import type { Pen } from "../../board/painter";

const FUR = "#f79333";
const STRIPE = "#c85f16";
const INK = "#47230f";
const CREAM = "#fff3dc";

export interface Pose {
  heading: number;
  time: number;
  walking: boolean;
  mood: "calm" | "eating" | "happy" | "sad";
}

export function cat(pen: Pen, pose: Pose): void {
  const [across, down] = [Math.cos(pose.heading), Math.sin(pose.heading)];
  const stride = pose.walking ? Math.sin(pose.time * 34) : 0;
  const hop = pose.mood === "happy" ? 9 * Math.abs(Math.sin(pose.time * 7)) : 0;
  oval(pen, 0, 36, 34, 10, "#2a143040");
  pen.translate(0, -hop);
  const parts = [
    () => tail(pen, across, down, pose.time),
    () => body(pen, across, stride),
    () => head(pen, across, down, stride, pose),
  ];
  for (const part of down < -0.5 ? parts.reverse() : parts) part();
}

function tail(pen: Pen, across: number, down: number, time: number): void {
  pen.save();
  pen.translate(-28 * across + 12 * Math.max(down, 0), 24);
  pen.scale(across > 0.3 ? -1 : 1, 1);
  pen.rotate(0.22 * Math.sin(time * 3));
  stroke(pen, "M0 0C20 2 24-14 18-28", INK, 15);
  stroke(pen, "M0 0C20 2 24-14 18-28", FUR, 9);
  disc(pen, 18, -28, 4.6, CREAM);
  pen.restore();
}

function body(pen: Pen, across: number, stride: number): void {
  const x = -9 * across;
  const width = 21 + 6 * Math.abs(across);
  oval(pen, x, 19, width + 3, 20, INK);
  oval(pen, x, 19, width, 17, FUR);
  for (const side of [-1, 1]) {
    const [pawX, pawY] = [x + side * (width - 11), 35 + side * stride * 3];
    oval(pen, pawX, pawY, 10, 7.5, INK);
    oval(pen, pawX, pawY, 7.5, 5, CREAM);
  }
}

function head(pen: Pen, across: number, down: number, stride: number, pose: Pose): void {
  const outline =
    "M-31 0C-32-12-31-26-27-38L-10-24Q0-27 10-24L27-38C31-26 32-12 31 0C30 28-30 28-31 0Z";
  pen.save();
  pen.translate(11 * across, -7 + 1.5 * stride + 3 * Math.min(down, 0));
  if (pose.mood === "eating") pen.scale(1.08, 1 + 0.06 * Math.sin(pose.time * 38));
  stroke(pen, outline, INK, 6);
  fill(pen, outline, FUR);
  if (down < -0.5) {
    stroke(pen, "M0-22V-4M-11-19V-7M11-19V-7M-18 8Q0 15 18 8", STRIPE, 4.5);
  } else {
    fill(pen, "M-25-30L-15-21-26-15ZM25-30L15-21 26-15Z", "#ffb3b0");
    pen.translate(8 * across, 0);
    face(pen, pose);
  }
  pen.restore();
}

function face(pen: Pen, { mood, time }: Pose): void {
  stroke(pen, "M0-23V-15M-7-22V-17M7-22V-17", STRIPE, 3.4);
  oval(pen, 0, 11, 14, 9.5, CREAM);
  if (mood === "happy" || mood === "eating") {
    stroke(pen, "M-18-1Q-13-9-8-1M18-1Q13-9 8-1", INK, 3.6);
  } else if (mood === "sad" || time % 4 > 3.86) {
    stroke(pen, "M-18-2Q-13 2-8-3M18-2Q13 2 8-3", INK, 3.6);
  } else {
    for (const x of [-13, 13]) {
      oval(pen, x, -3, 4.8, 6, INK);
      disc(pen, x + 1.4, -5.2, 1.8, "#fff");
    }
  }
  fill(pen, "M-4 5H4L0 10Z", "#e5566d");
  if (mood === "eating") oval(pen, 0, 14, 5, 3 + 2.5 * Math.sin(time * 38), "#8c2336");
  else stroke(pen, mood === "sad" ? "M-5 16Q0 11 5 16" : "M-7 12Q-3 17 0 11Q3 17 7 12", INK, 2);
  stroke(pen, "M-17 8L-33 5M-17 12L-32 15M17 8L33 5M17 12L32 15", CREAM, 1.6);
}

export function food(pen: Pen): void {
  const outline = "M32 0C22-21-4-21-16-4L-32-16Q-27 0-32 16L-16 4C-4 21 22 21 32 0Z";
  stroke(pen, outline, "#173a63", 7);
  fill(pen, outline, "#56b8f0");
  fill(pen, "M30 3C20 19-3 19-14 3Q8 9 30 3Z", "#d6f1ff");
  stroke(pen, "M10-10Q5-1 10 8", "#2b7fc0", 3);
  disc(pen, 19, -3, 3.2, "#173a63");
}

const HUES = [285, 190, 340, 48, 140, 222, 18, 88];

export function teleport(pen: Pen, letter: string, time: number): void {
  const index = letter.charCodeAt(0) - 97;
  const hue = (HUES[index % HUES.length] ?? 0) + 13 * Math.floor(index / HUES.length);
  disc(pen, 0, 0, 46 + 2 * Math.sin(time * 3 + index), `hsl(${hue} 95% 60% / 0.4)`);
  disc(pen, 0, 0, 37, `hsl(${hue} 70% 22%)`);
  pen.setLineDash([24, 14.7]);
  pen.lineDashOffset = -24 * time;
  stroke(pen, circle(0, 0, 37), `hsl(${hue} 100% 68%)`, 8);
  pen.setLineDash([]);
  label(pen, letter, 0, -3, 58, "#fff");
}

export function exit(pen: Pen, isOpen: boolean, time: number): void {
  const arch = "M-29 38V-8A29 31 0 0 1 29-8V38Z";
  disc(pen, 0, 4, 50 + 2 * Math.sin(time * 2), "#ffe27a55");
  stroke(pen, arch, "#fff6e0", 15);
  stroke(pen, arch, INK, 6);
  fill(pen, arch, isOpen ? "#ffe98a" : "#d9483b");
  if (isOpen) {
    fill(pen, "M-29 38V-8Q-27-26-16-33V42Z", "#d9483b");
    return;
  }
  stroke(pen, "M-12-30V2M12-30V2", "#a92f2b", 3);
  fill(pen, "M-14 37V18A14 13 0 0 1 14 18V37Z", "#ffe27a");
  disc(pen, 0, -14, 8, "#ffe27a");
}

export function pawPrint(pen: Pen, x: number, y: number, colour: string): void {
  oval(pen, x, y, 5.5, 6.5, colour);
  disc(pen, x + 9.5, y, 2.7, colour);
  disc(pen, x + 7, y - 7, 2.7, colour);
  disc(pen, x + 7, y + 7, 2.7, colour);
}

export function cushion(pen: Pen): void {
  oval(pen, 0, 8, 38, 28, "#7c5bb5");
  oval(pen, 0, 4, 36, 26, "#a486d9");
  oval(pen, 0, 5, 24, 16, "#cbb6f0");
}
