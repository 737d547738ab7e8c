import type { TaskJson } from "../runtime/protocol";
import { fingerprint } from "../storage/fingerprint";
import type { SavedWork } from "../storage/saved-work";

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

export function keepProgramCopy(saved: SavedWork, game: string, source: string): boolean {
  return saved.programCopies.set(`${game}/${fingerprint(source)}`, { game, source });
}

/** For a copy that is back in use. It stays unless that has been stored. */
export function dropProgramCopy(saved: SavedWork, game: string, source: string): void {
  if (saved.store.isSaved) saved.programCopies.remove(`${game}/${fingerprint(source)}`);
}

/** One search serves every game, but a heuristic or a model belongs to one problem of one game. */
export function programKey(game: string, { name, problem = "route" }: TaskJson): string {
  if (name === "heuristic" || name === "model") return `${name} ${game} ${problem}`;
  return name === "play" ? game : name;
}
