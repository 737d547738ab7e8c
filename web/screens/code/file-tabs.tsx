import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t, tc } from "../../runtime/language";
import type { CodeState } from "../../state/code";
import { Button, IconButton } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";

interface Props {
  code: CodeState;
  /** The first is the main file. */
  own: string[];
  provided: string[];
  chosen: string;
  onChoose(name: string): void;
}

/** A tab for each of an assignment's files. */
export function FileTabs({ code, own, provided, chosen, onChoose }: Props) {
  const [isAdding, setAdding] = useState(false);
  const debug = code.debugger.value;
  const step = debug?.stepper.step.value;
  const running = debug && (debug.file.value || own[0]);
  // Stepping leads from file to file. A run that ends or plays must not take away what is being typed.
  const lastDebugger = useRef(debug);
  useLayoutEffect(() => {
    const isStepped = debug === lastDebugger.current && !debug?.stepper.playing.value;
    if (running && isStepped) onChoose(running);
    lastDebugger.current = debug;
  }, [debug, step]);

  function add(event: SubmitEvent): void {
    event.preventDefault();
    const name = `${new FormData(event.currentTarget as HTMLFormElement).get("name")}`;
    onChoose(name.endsWith(".py") ? name : `${name}.py`);
    setAdding(false);
  }
  const names = [...new Set([...own, ...provided, chosen])];
  return (
    <>
      <fieldset class="file-tabs" aria-label={t("Files")}>
        {names.map((name) => (
          <Button
            key={name}
            name={name}
            icon={provided.includes(name) ? "lock" : undefined}
            kind={name === running && name !== chosen ? "is-running" : ""}
            tip={
              provided.includes(name)
                ? t("Provided: you can read it, but not change it")
                : undefined
            }
            pressed={name === chosen}
            onPress={() => onChoose(name)}
          />
        ))}
        <IconButton name={t("Add a file")} icon="plus" onPress={() => setAdding(true)} />
      </fieldset>
      {isAdding && (
        <Dialog title={t("Add a file")} onClose={() => setAdding(false)}>
          <p>{t("Your program can import it, and Download includes it. Empty it to remove it.")}</p>
          <form class="copy" onSubmit={add}>
            <label class="field">
              {tc("of a file", "Name")}
              <input name="name" placeholder="helpers.py" pattern="[A-Za-z_]\w*(\.py)?" required />
            </label>
            <button type="submit" class="primary">
              {t("Add")}
            </button>
          </form>
        </Dialog>
      )}
    </>
  );
}
