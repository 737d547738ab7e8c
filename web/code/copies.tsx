import { useState } from "preact/hooks";
import { keepSpare, spares } from "../storage/shelves";
import { revision } from "../storage/store";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";

interface Props {
  game: string;
  source: string;
  onSwap(source: string): void;
}

/** The way back to programs that an import or a course page did not put in the editor. */
export function Copies({ game, source, onSwap }: Props) {
  revision.value;
  const [isOpen, setOpen] = useState(false);
  const copies = spares.all().filter(([, spare]) => spare.game === game);
  if (!copies.length && !isOpen) return null;

  function swap(name: string, other: string): void {
    keepSpare(game, source);
    onSwap(other);
    spares.remove(name);
    setOpen(false);
  }
  return (
    <>
      <Button name="Other copies" kind="quiet" icon="copies" onPress={() => setOpen(true)} />
      {isOpen && (
        <Dialog title="Other copies of your program" onClose={() => setOpen(false)}>
          {!copies.length && <p>There are no others.</p>}
          {copies.map(([name, spare], index) => (
            <div key={name} class="spare field">
              <textarea class="mono" aria-label={`Copy ${index + 1}`} rows={6} wrap="off" readOnly>
                {spare.source}
              </textarea>
              <div class="row">
                <Button
                  kind="primary"
                  name="Swap with the editor's"
                  onPress={() => swap(name, spare.source)}
                />
                <Button
                  name="Delete"
                  icon="trash"
                  onPress={() => confirm("Delete this copy?") && spares.remove(name)}
                />
              </div>
            </div>
          ))}
        </Dialog>
      )}
    </>
  );
}
