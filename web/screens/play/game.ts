import { presentationOf } from "../../painters";
import type { GamePresentation } from "../../painters/presentation";
import type { Catalogue, GameInfo, GameName } from "../../runtime/protocol";
import { gameInfo } from "../../state/catalogue";

/** What the engine says of a game, together with how the page shows it. */
export type Game = GameInfo & GamePresentation;

export const gameNamed = (name: GameName, catalogue: Catalogue): Game => ({
  ...gameInfo(catalogue, name),
  ...presentationOf(name),
});
