import { useState } from "preact/hooks";
import { movesOf } from "../../runtime/record";
import type { Play } from "../../state/play";
import { type CopyCause, dropPlayCopy, playCopies } from "../../state/play-copies";
import type { PlayCopy } from "../../storage/saved-work";
import { Button, IconButton } from "../../ui/button";
import { count } from "../../ui/count";
import { Dialog } from "../../ui/dialog";
import { useApp, useSavedWork } from "../context";

const CAUSES: Record<string, string> = {
  restart: "Before a restart",
  swap: "Put aside for another play",
  import: "From an imported file",
  course: "Left in this browser, perhaps by someone else",
  "old-edition": "Before the level was changed",
} satisfies Record<CopyCause, string>;

/** The way back to plays of this level that were replaced. */
export function EarlierPlays({ play }: { play: Play }) {
  const { confirm } = useApp();
  const saved = useSavedWork();
  const [isOpen, setOpen] = useState(false);
  const copies = play.puzzle.key ? playCopies(saved, play.puzzle.key) : [];
  if (!copies.length && !isOpen) return null;

  function resume(copy: PlayCopy): void {
    setOpen(false);
    play.resume(copy);
  }
  async function discard(copy: PlayCopy): Promise<void> {
    const text = "Its moves will be deleted for good.";
    if (await confirm({ title: "Delete this play?", text, yes: "Delete" }))
      dropPlayCopy(saved, copy);
  }
  return (
    <>
      <Button name="Earlier plays" kind="quiet" icon="copies" onPress={() => setOpen(true)} />
      {isOpen && (
        <Dialog title="Earlier plays" onClose={() => setOpen(false)}>
          <p>
            {copies.length
              ? "Going back to one keeps your present play here."
              : "There are no others."}
          </p>
          {copies.map((copy) => (
            <div class="earlier-play" key={copy.record}>
              <p>
                <b>{count(movesOf(copy.record).length, "move")}</b>
                <small>
                  {CAUSES[copy.cause]},{" "}
                  {new Date(copy.savedAt).toLocaleString("en-GB", {
                    dateStyle: "medium",
                    timeStyle: "short",
                  })}
                </small>
              </p>
              <Button name="Go back to it" onPress={() => resume(copy)} />
              <IconButton name="Delete" icon="trash" onPress={() => discard(copy)} />
            </div>
          ))}
        </Dialog>
      )}
    </>
  );
}
