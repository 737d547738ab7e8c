import { dropProgramCopy, keepProgramCopy, type SavedWork } from "../storage/saved-work";

/** The program that is saved under a key. That is its only copy, so a second tab follows the first. */
export function savedProgram(
  saved: SavedWork,
  key: string,
  starter: string,
  onEdit = (_key: string, _source: string) => {},
) {
  const current = () => saved.programs.get(key)?.source ?? starter;
  const wouldReplaceWork = (text: string) => ![starter, text, ""].includes(current());

  function save(source: string): void {
    if (source === current()) return;
    // A starter is nobody's work, and its comments follow the reader's language.
    // A removal would not wait, as a write does, for the replaced program to be stored.
    if (source === starter && saved.store.isSaved) saved.programs.remove(key);
    else saved.programs.set(key, { source });
    onEdit(key, source);
  }
  /** The text and the program change places, between the editor and Other copies. */
  function swap(text: string): void {
    if (wouldReplaceWork(text)) keepProgramCopy(saved, key, current());
    save(text);
    dropProgramCopy(saved, key, text);
  }
  return { current, wouldReplaceWork, save, swap };
}
