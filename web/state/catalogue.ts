import type { Catalogue, GameInfo, GameName, LevelEntry, PackInfo } from "../runtime/protocol";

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
