// What modes, problems and the lab's settings are called, by the names that they have in an address.
import { t, tc } from "../../runtime/language";
import type { Mode } from "../../state/route";

export const MODE_NAMES: Record<Mode, string> = {
  play: tc("mode", "Play"),
  code: tc("mode", "Code"),
  lab: tc("mode", "Lab"),
  edit: tc("mode", "Edit"),
};

const PROBLEMS = new Map([
  ["route", tc("problem", "route")],
  ["food", tc("problem", "food")],
]);

export const problemName = (name: string): string => PROBLEMS.get(name) ?? name;

const HEURISTICS = new Map([
  ["manhattan", tc("heuristic", "manhattan")],
  ["octile", tc("heuristic", "octile")],
  ["euclidean", tc("heuristic", "euclidean")],
  ["chebyshev", tc("heuristic", "chebyshev")],
  ["teleport-aware", tc("heuristic", "teleport-aware")],
  ["farthest", tc("heuristic", "farthest")],
  ["nearest", tc("heuristic", "nearest")],
  ["count", tc("heuristic", "count")],
  ["tree", tc("heuristic", "tree")],
  ["given", tc("heuristic", "given")],
  ["zero", tc("heuristic", "zero")],
]);

export const TIES: Record<string, string> = {
  nearest: t("ties to the nearest"),
  oldest: t("ties to the oldest"),
  newest: t("ties to the newest"),
  name: t("ties by name"),
};

/** An expression is shown as it was typed. */
export const heuristicName = (name: string): string => HEURISTICS.get(name) ?? name;
