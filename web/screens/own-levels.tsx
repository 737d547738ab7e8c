import { t } from "../runtime/language";
import { deleteLevel } from "../state/own-level";
import { GRAPH } from "../state/puzzle";
import { levelRoute, type Mode } from "../state/route";
import { isUntitled, shownTitle } from "../state/titles";
import { Icon, IconButton } from "../ui/button";
import { useApp, useSavedWork } from "./context";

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
