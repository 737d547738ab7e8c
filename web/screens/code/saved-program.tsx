import { useState } from "preact/hooks";
import { keepProgramCopy } from "../../storage/saved-work";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { useApp, useSavedWork } from "../context";

const REPLACE = {
  title: "Replace your program?",
  text: "It will be kept under Other copies, above the editor.",
  yes: "Replace",
};

/** The program that is saved under `key`. That is its only copy, so a second tab follows the first. */
export function useProgram(key: string, starter: string, onEdit = (_source: string) => {}) {
  const { confirm } = useApp();
  const saved = useSavedWork();
  const current = () => saved.programs.get(key)?.source ?? starter;
  const isOwnWork = (text: string) => ![starter, text, ""].includes(current());

  function save(source: string): void {
    if (source === current()) return;
    saved.programs.set(key, { source });
    onEdit(source);
  }
  function swap(text: string): void {
    if (isOwnWork(text)) keepProgramCopy(saved, key, current());
    save(text);
  }
  async function replace(text: string): Promise<void> {
    if (!isOwnWork(text) || (await confirm(REPLACE))) swap(text);
  }
  return { current, save, swap, replace };
}

interface CopiesProps {
  game: string;
  onSwap(source: string): void;
}

/** The way back to programs that were replaced, or that an import did not put in the editor. */
export function Copies({ game, onSwap }: CopiesProps) {
  const { confirm } = useApp();
  const saved = useSavedWork();
  const [isOpen, setOpen] = useState(false);
  const copies = saved.programCopies.all().filter(([, copy]) => copy.game === game);
  if (!copies.length && !isOpen) return null;

  function swap(name: string, other: string): void {
    saved.programCopies.remove(name);
    onSwap(other);
    setOpen(false);
  }
  async function discard(name: string): Promise<void> {
    const text = "This copy of the program will be deleted for good.";
    if (await confirm({ title: "Delete this copy?", text, yes: "Delete" }))
      saved.programCopies.remove(name);
  }
  return (
    <>
      <Button name="Other copies" kind="quiet" icon="copies" onPress={() => setOpen(true)} />
      {isOpen && (
        <Dialog title="Other copies of your program" onClose={() => setOpen(false)}>
          {!copies.length && <p>There are no others.</p>}
          {copies.map(([name, copy], index) => (
            <div key={name} class="spare field">
              <textarea
                class="mono"
                translate={false}
                aria-label={`Copy ${index + 1}`}
                rows={6}
                wrap="off"
                readOnly
              >
                {copy.source}
              </textarea>
              <div class="row">
                <Button
                  kind="primary"
                  name="Swap with the editor's"
                  onPress={() => swap(name, copy.source)}
                />
                <Button name="Delete" icon="trash" onPress={() => discard(name)} />
              </div>
            </div>
          ))}
        </Dialog>
      )}
    </>
  );
}
