import { useEffect, useRef } from "preact/hooks";
import { presentationOf } from "../../painters";
import type { GamePresentation } from "../../painters/presentation";
import { sentences, t } from "../../runtime/language";
import type { Catalogue, GameInfo, GameName, View } from "../../runtime/protocol";
import { gameInfo } from "../../state/catalogue";
import { DialogButton } from "../../ui/dialog";
import { hasDiagonals } from "../../ui/keys";
import { TileIcon } from "../../ui/picture";
import { useApp } from "../context";

/** What the engine says of a game, together with how the page shows it. */
export type Game = GameInfo & GamePresentation;

export const gameNamed = (name: GameName, catalogue: Catalogue): Game => ({
  ...gameInfo(catalogue, name),
  ...presentationOf(name),
});

/** A rule counts as learnt once it has been in sight for this many moves. */
const MOVES_TO_READ = 4;

/** The first rule that applies and that this player has yet to be shown. */
export function useNewRule(game: Game, view: View | null, moves: number): string | undefined {
  const { rulesShown } = useApp().saved;
  const keyOf = (name: string) => `${game.name}/${name}`;
  const rule =
    view &&
    game.rules.find(
      ({ name, applies }) => (applies?.(view) ?? true) && !rulesShown.get(keyOf(name)),
    );
  const since = useRef({ rule, moves });
  if (since.current.rule !== rule) since.current = { rule, moves };
  const isRead = moves - since.current.moves >= MOVES_TO_READ || view?.status === "won";
  useEffect(() => {
    if (rule && isRead) rulesShown.set(keyOf(rule.name), true);
  }, [rule, isRead]);
  return rule?.text;
}

const Legend = ({ game, view }: { game: Game; view: View }) => (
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
);

export function Help({ game, view }: { game: Game; view: View }) {
  return (
    <DialogButton
      name={t("Help")}
      kind="quiet"
      icon="help"
      title={t("How to play {game}", { game: game.title })}
    >
      <Legend game={game} view={view} />
      <ul class="rules">
        {game.rules.map(({ name, text }) => (
          <li key={name}>{text}</li>
        ))}
      </ul>
      <p class="figure">
        {sentences(
          game.tapHelp(view),
          hasDiagonals(game)
            ? t(
                "Or swipe, or use the arrow keys, WASD or the number pad, with Q, E, Z and C for the diagonals.",
              )
            : t("Or swipe, or use the arrow keys, WASD or the number pad."),
          // Translators: I is a key.
          t("I says where you are, and Shift with an arrow explores the map in words."),
        )}
      </p>
    </DialogButton>
  );
}
