import { useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { gameTheme } from "../../painters";
import { t, tc } from "../../runtime/language";
import { Draft } from "../../state/draft";
import { type Puzzle, sourceOf } from "../../state/puzzle";
import { levelRoute } from "../../state/route";
import { burstOf } from "../../state/undoable-text";
import { Button } from "../../ui/controls";
import { DialogButton } from "../../ui/dialog";
import { DownloadButton, fileName, OpenButton } from "../../ui/files";
import { isInField, undoOrRedo } from "../../ui/keys";
import { useApp } from "../context";
import { LevelBar } from "../level/bar";
import { EditorBoard, Palette } from "./board";
import { CharactersDialog } from "./characters-dialog";
import { HeaderForm } from "./form";

export function EditorScreen({ puzzle }: { puzzle: Puzzle }) {
  const app = useApp();
  const draft = useMemo(
    () => new Draft(puzzle, app, (id) => app.navigation.rename({ kind: "own", id })),
    [puzzle],
  );
  const brush = useSignal(0);
  const source = useRef<HTMLTextAreaElement>(null);
  const { value: text, canUndo, canRedo } = draft.text;
  const preview = draft.preview.value;
  useLayoutEffect(() => listen(draft), [draft]);
  const graph = draft.openedGraph.value;
  useLayoutEffect(() => {
    if (graph) app.navigation.go(levelRoute(sourceOf({ text: graph }), "lab"));
  }, [graph]);

  return (
    <div class="screen" {...gameTheme(preview?.view.game)}>
      <LevelBar
        mode="edit"
        puzzle={puzzle}
        title={preview?.title ?? ""}
        text={text}
        game={preview?.view.game}
      />
      <main class="editor">
        <EditorBoard draft={draft} brush={brush} />
        {preview && <Palette game={preview.view.game} brush={brush} />}
        <CheckLine draft={draft} source={source} />
        <div class="panel">
          <div class="tools">
            <Button name={t("Undo")} icon="undo" enabled={canUndo.value} onPress={draft.undo} />
            <Button name={t("Redo")} icon="redo" enabled={canRedo.value} onPress={draft.redo} />
            <OpenButton name={tc("a file", "Open")} onFile={(file) => draft.open(file)} />
            <DownloadButton file={fileName(preview?.title ?? "", ".txt")} text={text} />
          </div>
          <DialogButton name={t("Paste as a new level")} icon="copies">
            {(close) => <PasteForm draft={draft} close={close} />}
          </DialogButton>
          {preview && <HeaderForm draft={draft} preview={preview} />}
          <label class="field source">
            {t("The level as text")}
            <textarea
              ref={source}
              value={text}
              wrap="off"
              spellcheck={false}
              autocapitalize="off"
              onInput={(event) => draft.text.write(event.currentTarget.value, burstOf(event))}
            />
          </label>
        </div>
      </main>
      {draft.unknownMaze.value && <CharactersDialog draft={draft} maze={draft.unknownMaze.value} />}
    </div>
  );
}

/** The text is pasted into a field, since a page may not read the clipboard unasked. */
function PasteForm({ draft, close }: { draft: Draft; close(): void }) {
  const [text, setText] = useState("");
  function open(): void {
    draft.open(text);
    close();
  }
  return (
    <>
      <p>{t("The level that is open stays as it is.")}</p>
      <div class="field source">
        <textarea
          aria-label={t("The map to open")}
          autofocus
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </div>
      <Button name={t("Open it")} kind="primary" enabled={!!text.trim()} onPress={open} />
    </>
  );
}

function CheckLine({
  draft,
  source,
}: {
  draft: Draft;
  source: RefObject<HTMLTextAreaElement | null>;
}) {
  const result = draft.finding.value;
  const error = draft.error.value;
  const message = (result?.warnings ?? []).reduce(
    (finding, { reason }) => t("{finding}. Warning: {reason}", { finding, reason }),
    error || result?.reason || t("Checking…"),
  );
  function selectFault(): void {
    const above = draft.text.value.split("\n").slice(0, (result?.line ?? 1) - 1);
    const at = above.reduce((sum, line) => sum + line.length + 1, (result?.column ?? 1) - 1);
    source.current?.focus();
    source.current?.setSelectionRange(at, at + 1);
  }
  return (
    <div class={`verdict ${error || result?.ok === false ? "bad" : result ? "good" : ""}`}>
      <p role="status">
        {/* A reason is written to follow a colon. */}
        {message[0]?.toUpperCase() + message.slice(1)}
      </p>
      {result?.line && <Button name={t("Show me")} onPress={selectFault} />}
    </div>
  );
}

/** Dropping, pasting and the undo keys work anywhere on the page but in a field. */
function listen(draft: Draft): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  function take(event: Event, data: DataTransfer | null): void {
    const offered = data?.files[0] ?? (!isInField(event) && data?.getData("text/plain"));
    if (!offered) return;
    event.preventDefault();
    draft.open(offered);
  }
  function undoByKey(event: KeyboardEvent): void {
    const way = !isInField(event) && undoOrRedo(event);
    if (!way) return;
    event.preventDefault();
    draft[way]();
  }
  /** A click that ends the typing in a field must see what was typed. */
  function afterChanges(event: MouseEvent): void {
    const control = (event.target as Element).closest<HTMLElement>("a, button");
    if (!control || !draft.unfinished) return;
    event.preventDefault();
    event.stopPropagation();
    draft.unfinished.then(() => setTimeout(() => control.click()));
  }
  addEventListener("click", afterChanges, { signal, capture: true });
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
  addEventListener("drop", (event) => take(event, event.dataTransfer), { signal });
  addEventListener("paste", (event) => take(event, event.clipboardData), { signal });
  addEventListener("keydown", undoByKey, { signal });
  return () => {
    listening.abort();
    draft.close();
  };
}
