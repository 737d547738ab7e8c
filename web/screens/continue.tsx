import { gameTheme } from "../painters";
import type { GameName } from "../runtime/protocol";
import { gameInfo } from "../state/catalogue";
import { deletePlay } from "../state/play-copies";
import { levelRoute } from "../state/route";
import { unfinishedPlays } from "../state/unfinished";
import { Icon, IconButton } from "../ui/button";
import { count } from "../ui/count";
import { useApp, useSavedWork } from "./context";

/** Unfinished plays of one game or, with none named, the latest few of any. */
export function Continue({ game }: { game?: GameName }) {
  const { catalogue, navigation, confirm } = useApp();
  const saved = useSavedWork();
  // A game's own list has its levels already.
  const levels = game ? [] : catalogue.levels.map(({ id }) => id);
  const known = unfinishedPlays(saved, levels).filter((play) => gameInfo(catalogue, play.game));
  const plays = game ? known.filter((play) => play.game === game) : known.slice(0, 3);
  if (!plays.length) return null;

  async function discard(key: string, title: string): Promise<void> {
    const text = `Your moves on “${title}” will be deleted for good.`;
    if (await confirm({ title: "Delete this play?", text, yes: "Delete" })) deletePlay(saved, key);
  }
  return (
    <section class="continue" aria-label="Continue">
      <h2>Continue</h2>
      {plays.map(({ key, title, steps, source, game: name }) => (
        <div class="unfinished" key={key} {...gameTheme(name)}>
          <a href={navigation.href(levelRoute(source))}>
            {!game && <Icon name="play" />}
            {title}
            <small>
              {!game && `${gameInfo(catalogue, name).title}, `}
              {count(steps, "step")}
            </small>
          </a>
          {/* A campaign level's play holds the marks for help and for retrying, so it stays. */}
          {source.kind !== "bundled" && (
            <IconButton icon="trash" name={`Delete ${title}`} onPress={() => discard(key, title)} />
          )}
        </div>
      ))}
    </section>
  );
}
