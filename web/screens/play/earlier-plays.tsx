import { formatDate, t, tn } from "../../runtime/language";
import { movesOf } from "../../runtime/record";
import type { Play } from "../../state/play";
import { type CopyCause, dropPlayCopy, playCopies } from "../../state/saved-plays";
import type { PlayCopy } from "../../storage/saved-work";
import { Button, IconButton } from "../../ui/controls";
import { DialogButton } from "../../ui/dialog";
import { useApp, useSavedWork } from "../context";

const CAUSES: Record<string, string> = {
  restart: t("Before a restart"),
  swap: t("Put aside for another play"),
  import: t("From an imported file"),
  course: t("Left in this browser, perhaps by someone else"),
  "old-edition": t("Before the level was changed"),
} satisfies Record<CopyCause, string>;

/** The way back to plays of this level that were replaced. */
export function EarlierPlays({ play }: { play: Play }) {
  const { confirm } = useApp();
  const saved = useSavedWork();
  const copies = play.puzzle.key ? playCopies(saved, play.puzzle.key) : [];
  async function discard(copy: PlayCopy): Promise<void> {
    const text = t("Its moves will be deleted for good.");
    if (await confirm({ title: t("Delete this play?"), text, yes: t("Delete") }))
      dropPlayCopy(saved, copy);
  }
  function row(copy: PlayCopy, close: () => void) {
    const time = formatDate(new Date(copy.savedAt), { dateStyle: "medium", timeStyle: "short" });
    function resume(): void {
      close();
      play.resume(copy);
    }
    return (
      <div class="earlier-play" key={copy.record}>
        <p>
          <b>{tn("{count} move", "{count} moves", movesOf(copy.record).length)}</b>
          <small>{t("{cause}, {time}", { cause: CAUSES[copy.cause] ?? "", time })}</small>
        </p>
        <Button name={t("Go back to it")} onPress={resume} />
        <IconButton name={t("Delete")} icon="trash" onPress={() => discard(copy)} />
      </div>
    );
  }
  const note = copies.length
    ? t("Going back to one keeps your present play here.")
    : t("There are no others.");
  return (
    <DialogButton name={t("Earlier plays")} kind="quiet" icon="copies" isEmpty={!copies.length}>
      {(close) => (
        <>
          <p>{note}</p>
          {copies.map((copy) => row(copy, close))}
        </>
      )}
    </DialogButton>
  );
}
