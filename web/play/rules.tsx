import type { Look } from "../painters/look";
import { IS_GUEST } from "../site/setting";
import { TileIcon } from "../ui/picture";

export const Rules = ({ look }: { look: Look }) => (
  <details class="rules" open={!IS_GUEST || innerWidth >= 760}>
    <summary>How to play</summary>
    <ul class="legend">
      {look.legend.map((tile) => (
        <li key={tile.name}>
          <TileIcon tile={tile} />
          {tile.name}
        </li>
      ))}
    </ul>
    {look.rules.map((rule) => (
      <p key={rule}>{rule}</p>
    ))}
    <p>
      {look.tapHelp} Or swipe, or use the arrow keys, WASD or the number pad
      {look.hasDiagonals && ", with Q, E, Z and C for the diagonals"}. I says where you are, and
      Shift with an arrow explores the map in words.
    </p>
  </details>
);
