import type { View } from "../../runtime/protocol";
import { hasDiagonals } from "../../ui/directions";
import { TileIcon } from "../../ui/picture";
import { useApp } from "../context";
import type { Game } from "./game";

export const Rules = ({ game, view }: { game: Game; view: View }) => (
  <details class="rules" open={!useApp().options.isEmbedded || innerWidth >= 760}>
    <summary>How to play</summary>
    <ul class="legend">
      {game.legend
        .filter((tile) => tile.isRelevant?.(view) ?? true)
        .map((tile) => (
          <li key={tile.name}>
            <TileIcon tile={tile} />
            {tile.name}
          </li>
        ))}
    </ul>
    {game.rules(view).map((rule) => (
      <p key={rule}>{rule}</p>
    ))}
    <p>
      {game.tapHelp(view)} Or swipe, or use the arrow keys, WASD or the number pad
      {hasDiagonals(game) && ", with Q, E, Z and C for the diagonals"}. I says where you are, and
      Shift with an arrow explores the map in words.
    </p>
  </details>
);
