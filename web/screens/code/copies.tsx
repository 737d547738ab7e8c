import { useState } from "preact/hooks";
import { keepProgramCopy } from "../../storage/saved-work";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { useSavedWork } from "../context";

interface Props {
  game: string;
  source: string;
  onSwap(source: string): void;
}

/** The way back to programs that an import or a course page did not put in the editor. */
export function Copies({ game, source, onSwap }: Props) {
  const saved = useSavedWork();
  const [isOpen, setOpen] = useState(false);
  const copies = saved.programCopies.all().filter(([, copy]) => copy.game === game);
  if (!copies.length && !isOpen) return null;

  function swap(name: string, other: string): void {
    keepProgramCopy(saved, game, source);
    onSwap(other);
    saved.programCopies.remove(name);
    setOpen(false);
  }
  return (
    <>
      <Button name="Other copies" kind="quiet" icon="copies" onPress={() => setOpen(true)} />
      {isOpen && (
        <Dialog title="Other copies of your program" onClose={() => setOpen(false)}>
          {!copies.length && <p>There are no others.</p>}
          {copies.map(([name, copy], index) => (
            <div key={name} class="spare field">
              <textarea class="mono" aria-label={`Copy ${index + 1}`} rows={6} wrap="off" readOnly>
                {copy.source}
              </textarea>
              <div class="row">
                <Button
                  kind="primary"
                  name="Swap with the editor's"
                  onPress={() => swap(name, copy.source)}
                />
                <Button
                  name="Delete"
                  icon="trash"
                  onPress={() => confirm("Delete this copy?") && saved.programCopies.remove(name)}
                />
              </div>
            </div>
          ))}
        </Dialog>
      )}
    </>
  );
}
