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

/** Attributes that give an element, and all inside it, a game's colours. */
export function gameTheme(game: GameName | undefined) {
  if (!game) return {};
  const { colours, painter } = presentationOf(game);
  const style = {
    "--hue": colours.hue,
    "--accent": colours.accent,
    "--on-accent": colours.onAccent,
    "--night": painter.backdrop,
  };
  return { "data-game": game, style };
}
