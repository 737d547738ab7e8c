import { tc } from "../../runtime/language";

const PROBLEMS = new Map([
  ["route", tc("problem", "route")],
  ["food", tc("problem", "food")],
]);

export const problemName = (name: string): string => PROBLEMS.get(name) ?? name;
