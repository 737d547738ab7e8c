// What the lab's settings are called, by the names that they have in an address.
import { t, tc } from "../../runtime/language";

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
