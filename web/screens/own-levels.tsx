import { GRAPH, ownKey } from "../state/puzzle";
import { levelRoute, type Mode } from "../state/route";
import { Icon, IconButton } from "../ui/button";
import { useApp, useSavedWork } from "./context";

/** The levels that the user has made for one game, or their graphs. */
export function OwnLevels({ game }: { game: string }) {
  const { navigation, confirm } = useApp();
  const { ownLevels, plays } = useSavedWork();
  async function discard(id: string, title: string): Promise<void> {
    const text = `“${title}” will be deleted for good.`;
    if (!(await confirm({ title: "Delete this level?", text, yes: "Delete" }))) return;
    ownLevels.remove(id);
    plays.remove(ownKey(id));
  }
  const href = (id: string, mode: Mode) => navigation.href(levelRoute({ kind: "own", id }, mode));
  return ownLevels
    .all()
    .filter(([, level]) => level.game === game)
    .map(([id, { title }]) => (
      <div class="own" key={id}>
        <a href={href(id, game === GRAPH ? "lab" : "play")}>{title}</a>
        {game !== GRAPH && (
          <a class="button quiet" href={href(id, "edit")} aria-label={`Edit ${title}`}>
            <Icon name="edit" />
          </a>
        )}
        <IconButton icon="trash" name={`Delete ${title}`} onPress={() => discard(id, title)} />
      </div>
    ));
}
