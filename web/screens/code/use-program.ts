import { keepProgramCopy } from "../../storage/saved-work";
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
