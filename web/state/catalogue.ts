import type {
  Catalogue,
  GameInfo,
  GameName,
  LevelEntry,
  PackInfo,
  TaskJson,
} from "../runtime/protocol";
import { levelRoute, type Route } from "./route";

export const gameInfo = (catalogue: Catalogue, game: GameName): GameInfo =>
  catalogue.games.find(({ name }) => name === game) as GameInfo;

/** A game's campaign, or one of its other packs. */
export const levelsOf = (
  catalogue: Catalogue,
  game: GameName,
  pack: string | null = null,
): LevelEntry[] =>
  catalogue.levels.filter((entry) => entry.view.game === game && entry.pack === pack);

export const packsOf = (catalogue: Catalogue, game: GameName): PackInfo[] =>
  catalogue.packs.filter(({ name }) => levelsOf(catalogue, game, name).length);

/** The first demonstration, or else the site's first level. */
export function labRoute({ levels, graphs }: Catalogue): Route | undefined {
  const entry = levels.find(({ lab_options }) => lab_options) ?? levels[0] ?? graphs[0];
  const options = Object.fromEntries(entry?.lab_options ?? []);
  return entry && levelRoute({ kind: "bundled", id: entry.id }, "lab", options);
}

/** A task's starter and reference. */
export const taskInfo = (catalogue: Catalogue, game: GameName | undefined, task: TaskJson) =>
  catalogue.tasks.find(({ name }) => name === task.name) ?? (game && gameInfo(catalogue, game));
