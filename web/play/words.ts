import type { Look } from "../painters/look";

const POINTS: Record<string, string> = { N: "north", E: "east", S: "south", W: "west" };

export const pointName = (point: string): string => [...point].map((c) => POINTS[c]).join("-");

export function adviceFor(move: string, look: Look): string {
  if (move === "QUIT") return "There is no way to win from here.";
  const action = look.actions.find((each) => each.move === move);
  return action ? `Try ${action.name}.` : `Go ${pointName(move)}.`;
}

export const count = (number: number, noun: string): string =>
  `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
