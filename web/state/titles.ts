// The titles that Mazework makes up. They are stored in English, and translated when they are shown.
import { fill, t } from "../runtime/language";
import type { Catalogue } from "../runtime/protocol";

export const UNTITLED_PUZZLE = "Untitled puzzle";
export const UNTITLED_GRAPH = "Untitled graph";
const UNTITLED = /^Untitled (puzzle|graph)(?: (\d+))?$/;

export const isUntitled = (title: string): boolean => UNTITLED.test(title);

export const dailyTitle = (date: string): string => `Daily ${date}`;

/** Of a level as the engine writes it. The title that comes beside that may be a translation. */
export const writtenTitle = (level: string): string => /^title: (.*)/m.exec(level)?.[1] ?? "";

/** Any other title is its maker's own, and stays as it is. */
export function shownTitle(title: string, { made_titles }: Catalogue): string {
  if (!title || title === UNTITLED_PUZZLE) return t("Untitled puzzle");
  if (title === UNTITLED_GRAPH) return t("Untitled graph");
  if (title === "My level") return t("My level");
  const [, kind, number] = UNTITLED.exec(title) ?? [];
  if (number && kind === "graph") return t("Untitled graph {number}", { number });
  if (number) return t("Untitled puzzle {number}", { number });
  for (const [pattern, translation] of made_titles) {
    const fields = new RegExp(pattern).exec(title)?.groups;
    if (fields) return fill(translation, fields);
  }
  return title;
}
