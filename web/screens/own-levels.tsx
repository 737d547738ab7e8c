import { deleteLevel, UNTITLED } from "../state/own-level";
import { GRAPH } from "../state/puzzle";
import { levelRoute, type Mode } from "../state/route";
import { Icon, IconButton } from "../ui/button";
import { useApp, useSavedWork } from "./context";

/** Of a level with no title, to know it by. */
const SHOWN_LINES = 8;

/** The levels that the user has made for one game, or their graphs. */
export function OwnLevels({ game }: { game: string }) {
  const { navigation, confirm } = useApp();
  const saved = useSavedWork();
  async function discard(id: string, title: string): Promise<void> {
    const text = `“${title}” will be deleted for good.`;
    if (await confirm({ title: "Delete this level?", text, yes: "Delete" })) deleteLevel(saved, id);
  }
  const href = (id: string, mode: Mode) => navigation.href(levelRoute({ kind: "own", id }, mode));
  return saved.ownLevels
    .all()
    .filter(([, level]) => level.game === game)
    .map(([id, { title, text }]) => (
      <div class="own" key={id}>
        <a href={href(id, game === GRAPH ? "lab" : "play")}>
          {title}
          {title.startsWith(UNTITLED) && (
            <pre class="mono" translate={false} aria-hidden="true">
              {text.trimEnd().split("\n").slice(-SHOWN_LINES).join("\n")}
            </pre>
          )}
        </a>
        {game !== GRAPH && (
          <a class="button quiet" href={href(id, "edit")} aria-label={`Edit ${title}`}>
            <Icon name="edit" />
          </a>
        )}
        <IconButton icon="trash" name={`Delete ${title}`} onPress={() => discard(id, title)} />
      </div>
    ));
}
