import { useLayoutEffect } from "preact/hooks";
import { t } from "../../runtime/language";
import type { OtherWork } from "../../state/assignment";
import type { CodeState } from "../../state/code";
import type { Program } from "../../state/program-jobs";
import { savedProgram } from "../../state/saved-program";
import { Button } from "../../ui/controls";
import { DialogButton } from "../../ui/dialog";
import { useApp, useSavedWork } from "../context";

const REPLACE = {
  title: t("Replace your program?"),
  text: t("It will be kept under Other copies, above the editor."),
  yes: t("Replace"),
};
const REPLACE_UNSAVED = {
  ...REPLACE,
  text: t(
    "Nothing is being saved, so Other copies may keep it only until you leave. Download it first.",
  ),
};

/** Gives a way to the program that is saved under a key. */
export function usePrograms(onEdit?: (key: string, source: string) => void) {
  const { confirm } = useApp();
  const saved = useSavedWork();
  return (key: string, starter: string) => {
    const program = savedProgram(saved, key, starter, onEdit);
    async function replace(text: string): Promise<void> {
      const question = saved.store.isSaved ? REPLACE : REPLACE_UNSAVED;
      if (!program.wouldReplaceWork(text) || (await confirm(question))) program.swap(text);
    }
    return { ...program, replace };
  };
}

/** Tells `code` what is in the editor, which is what a verdict is compared with. */
export function useProgramInEditor(code: CodeState, program: Program, key: string): void {
  useLayoutEffect(() => {
    code.written.value = { program, key };
  }, [code, key, JSON.stringify(program)]);
}

const Listing = ({ label, source }: { label: string; source: string }) => (
  <textarea class="mono" translate={false} aria-label={label} rows={6} wrap="off" readOnly>
    {source}
  </textarea>
);

interface CopiesProps {
  game: string;
  /** These belong elsewhere, so they can be copied but not deleted. */
  others?: OtherWork[];
  onSwap(source: string): void;
}

/** The way back to programs that were replaced, or that an import did not put in the editor. */
export function Copies({ game, others = [], onSwap }: CopiesProps) {
  const { confirm } = useApp();
  const saved = useSavedWork();
  const copies = saved.programCopies.all().filter(([, copy]) => copy.game === game);
  const isEmpty = !copies.length && !others.length;
  async function discard(name: string): Promise<void> {
    const text = t("This copy of the program will be deleted for good.");
    if (await confirm({ title: t("Delete this copy?"), text, yes: t("Delete") }))
      saved.programCopies.remove(name);
  }
  function listings(close: () => void) {
    if (isEmpty) return <p>{t("There are no others.")}</p>;
    const use = (source: string) => () => {
      onSwap(source);
      close();
    };
    // Translators: a noun. It is one of the other copies of a program.
    const label = (number: number) => t("Copy {number}", { number });
    return [
      copies.map(([name, { source }], index) => (
        <div key={name} class="spare field">
          <Listing label={label(index + 1)} source={source} />
          <div class="row">
            <Button kind="primary" name={t("Swap with the editor's")} onPress={use(source)} />
            <Button name={t("Delete")} icon="trash" onPress={() => discard(name)} />
          </div>
        </div>
      )),
      others.map(({ origin, source }, index) => (
        <div key={index} class="spare field">
          {t("From {origin}", { origin })}
          <Listing label={t("From {origin}", { origin })} source={source} />
          <Button kind="primary" name={t("Copy into the editor")} onPress={use(source)} />
        </div>
      )),
    ];
  }
  // Someone who has yet to type may be looking for it.
  const isOffered = others.length > 0 && !saved.programs.get(game);
  return (
    <DialogButton
      name={isOffered ? t("Other copies: your earlier work") : t("Other copies")}
      kind={isOffered ? "" : "quiet"}
      icon="copies"
      title={t("Other copies of your program")}
      isEmpty={isEmpty}
    >
      {listings}
    </DialogButton>
  );
}
