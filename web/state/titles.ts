// The titles that Mazework makes up. They are stored in English, and translated when they are shown.
import { language, t } from "../runtime/language";
import type { Catalogue } from "../runtime/protocol";

export const UNTITLED_PUZZLE = "Untitled puzzle";
export const UNTITLED_GRAPH = "Untitled graph";

export const isUntitled = (title: string): boolean =>
  /^Untitled (puzzle|graph)( \d+)?$/.test(title);

export const dailyTitle = (date: string): string => `Daily ${date}`;

/** Of a level as the engine writes it. The title that comes beside that may be a translation. */
export const writtenTitle = (level: string): string => /^title: (.*)/m.exec(level)?.[1] ?? "";

/** Any other title is its maker's own, and stays as it is. */
export function shownTitle(title: string, { games }: Catalogue): string {
  if (!title || title === UNTITLED_PUZZLE) return t("Untitled puzzle");
  if (language === "en") return title;
  if (title === UNTITLED_GRAPH) return t("Untitled graph");
  if (title === "My level") return t("My level");
  const [, start, end = ""] =
    /^(Daily(?= [\d-]{10}$)|\w+ puzzle|Untitled graph) (.+)$/.exec(title) ?? [];
  if (start === "Daily") return t("Daily {date}", { date: end });
  if (isUntitled(title))
    return start === UNTITLED_GRAPH
      ? t("Untitled graph {number}", { number: end })
      : t("Untitled puzzle {number}", { number: end });
  const preset = games
    .flatMap(({ presets }) => presets)
    .find(({ name }) => start?.toLowerCase() === `${name} puzzle`);
  // Translators: the difficulty is a name that stands alone, such as "Easy".
  return preset ? t("{difficulty} puzzle {seed}", { difficulty: preset.label, seed: end }) : title;
}
