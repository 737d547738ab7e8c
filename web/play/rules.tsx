import type { Look } from "../painters/look";
import { TileIcon } from "../ui/picture";

export const Rules = ({ look }: { look: Look }) => (
  <section class="rules" aria-label="How to play">
    <h2>How to play</h2>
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
      {look.hasDiagonals && ", with Q, E, Z and C for the diagonals"}.
    </p>
  </section>
);
