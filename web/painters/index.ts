// The page's one registry of games. `GameName` is generated from the engine's.
import type { GameName, ViewOf } from "../runtime/protocol";
import { cat } from "./cat";
import { ecco } from "./ecco";
import type { GamePresentation } from "./presentation";
import { redbeard } from "./redbeard";
import { tide } from "./tide";

const PRESENTATIONS: { [Name in GameName]: GamePresentation<ViewOf[Name]> } = {
  cat,
  redbeard,
  ecco,
  tide,
};

export const presentationOf = (game: GameName): GamePresentation => PRESENTATIONS[game];
