import type { Catalogue, GameInfo, GameName, LevelEntry } from "../runtime/protocol";

export const gameInfo = (catalogue: Catalogue, game: GameName): GameInfo =>
  catalogue.games.find(({ name }) => name === game) as GameInfo;

export const levelsOf = (catalogue: Catalogue, game: GameName): LevelEntry[] =>
  catalogue.levels.filter((entry) => entry.view.game === game);
