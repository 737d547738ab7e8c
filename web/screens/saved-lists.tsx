// Lists of saved work, each entry with a link and a way to delete it.
import { gameTheme } from "../painters";
import { list, t, tn } from "../runtime/language";
import type { GameName } from "../runtime/protocol";
import { gameInfo } from "../state/catalogue";
import { deleteLevel } from "../state/own-level";
import { findBundled, GRAPH } from "../state/puzzle";
import { levelRoute, type Mode } from "../state/route";
import { deletePlay, unfinishedPlays } from "../state/saved-plays";
import { isUntitled, shownTitle } from "../state/titles";
import { Icon, IconButton } from "../ui/controls";
import { useApp, useSavedWork } from "./context";

/** Unfinished plays of one game or, with none named, the latest few of any. */
export function Continue({ game }: { game?: GameName }) {
  const { catalogue, navigation, confirm } = useApp();
  const saved = useSavedWork();
  // A game's own list has its levels already.
  const levels = game ? [] : catalogue.levels.map(({ id }) => id);
  const known = unfinishedPlays(saved, levels)
    .filter((play) => gameInfo(catalogue, play.game))
    .map((play) => ({
      ...play,
      title: findBundled(catalogue, play.key)?.title ?? shownTitle(play.title, catalogue),
    }));
  const plays = game ? known.filter((play) => play.game === game) : known.slice(0, 3);
  if (!plays.length) return null;

  async function discard(key: string, title: string): Promise<void> {
    const text = t("Your moves on “{title}” will be deleted for good.", { title });
    if (await confirm({ title: t("Delete this play?"), text, yes: t("Delete") }))
      deletePlay(saved, key);
  }
  return (
    <section class="continue" aria-label={t("Continue")}>
      <h2>{t("Continue")}</h2>
      {plays.map(({ key, title, steps, source, game: name }) => (
        <div class="unfinished" key={key} {...gameTheme(name)}>
          <a href={navigation.href(levelRoute(source))}>
            {!game && <Icon name="play" />}
            {title}
            <small>
              {list([
                ...(game ? [] : [gameInfo(catalogue, name).title]),
                tn("{count} step", "{count} steps", steps),
              ])}
            </small>
          </a>
          {/* A campaign level's play holds the marks for help and for retrying, so it stays. */}
          {source.kind !== "bundled" && (
            <IconButton
              icon="trash"
              name={t("Delete {title}", { title })}
              onPress={() => discard(key, title)}
            />
          )}
        </div>
      ))}
    </section>
  );
}

/** Of a level with no title, to know it by. */
const SHOWN_LINES = 8;

/** The levels that the user has made for one game, or their graphs. */
export function OwnLevels({ game }: { game: string }) {
  const { catalogue, navigation, confirm } = useApp();
  const saved = useSavedWork();
  async function discard(id: string, title: string): Promise<void> {
    const text = t("“{title}” will be deleted for good.", { title });
    if (await confirm({ title: t("Delete this level?"), text, yes: t("Delete") }))
      deleteLevel(saved, id);
  }
  const href = (id: string, mode: Mode) => navigation.href(levelRoute({ kind: "own", id }, mode));
  return saved.ownLevels
    .all()
    .filter(([, level]) => level.game === game)
    .map(([id, level]) => ({ id, level, title: shownTitle(level.title, catalogue) }))
    .map(({ id, level, title }) => (
      <div class="own" key={id}>
        <a href={href(id, game === GRAPH ? "lab" : "play")}>
          {title}
          {isUntitled(level.title) && (
            <pre class="mono" translate={false} aria-hidden="true">
              {level.text.trimEnd().split("\n").slice(-SHOWN_LINES).join("\n")}
            </pre>
          )}
        </a>
        {game !== GRAPH && (
          <a class="button quiet" href={href(id, "edit")} aria-label={t("Edit {title}", { title })}>
            <Icon name="edit" />
          </a>
        )}
        <IconButton
          icon="trash"
          name={t("Delete {title}", { title })}
          onPress={() => discard(id, title)}
        />
      </div>
    ));
}
