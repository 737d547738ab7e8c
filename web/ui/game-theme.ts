import { presentationOf } from "../painters";
import type { GameName } from "../runtime/protocol";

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
