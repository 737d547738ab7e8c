import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { sentences, t, tc, tn } from "../../runtime/language";
import type { AssignmentInfo, GameName, PartInfo } from "../../runtime/protocol";
import { otherWork, ownFiles, programOf, workKey } from "../../state/assignment";
import { taskInfo } from "../../state/catalogue";
import { GRAPH } from "../../state/puzzle";
import type { RunAll } from "../../state/run-all";
import { programKey } from "../../state/saved-program";
import { Button } from "../../ui/controls";
import { DownloadButton, OpenButton } from "../../ui/files";
import { useApp } from "../context";
import { DownloadWork } from "../download-work";
import { RunButtons } from "./debug-controls";
import { Editor } from "./editor";
import { FileTabs } from "./file-tabs";
import { Copies, useProgramInEditor, usePrograms } from "./saved-program";
import { PartChooser, TaskChooser } from "./task-chooser";

interface Props {
  runAll: RunAll;
  terms: [string, string][];
}

/** The editor and its buttons. A graph has no `game`. */
export function Program({ runAll, game, terms }: Props & { game?: GameName }) {
  const { code } = runAll;
  const { catalogue, options } = useApp();
  const key = programKey(game ?? GRAPH, code.task);
  const starter = options.starter ?? taskInfo(catalogue, game, code.task)?.starter ?? "";
  const { current, save, swap, replace } = useAnnouncedPrograms()(key, starter);
  useProgramInEditor(code, { source: current() }, key);
  return (
    <div class="program">
      {!options.isEmbedded && <TaskChooser code={code} game={game} />}
      <Tools
        runAll={runAll}
        onRunAll={() => runAll.startLevels({ source: current() }, game)}
        onOpen={replace}
        onStarter={() => replace(starter)}
      >
        <DownloadButton file="solver.py" text={current()} />
      </Tools>
      <Copies game={key} onSwap={swap} />
      <ForPrint source={current()} />
      <Editor source={current()} code={code} terms={terms} onChange={save} onRun={runAll.runOne} />
    </div>
  );
}

/** The same for an assignment, whose parts all share its files. */
export function AssignmentProgram({ runAll, part, terms }: Props & { part: PartInfo }) {
  const { code } = runAll;
  const { catalogue, options, saved } = useApp();
  const assignment = catalogue.assignment as AssignmentInfo;
  const programAt = useAnnouncedPrograms();
  const own = ownFiles(saved, assignment).flatMap(({ name, is_text }) => (is_text ? [name] : []));
  const [main = ""] = own;
  const [chosen, setChosen] = useState(() => {
    const last = saved.openFiles.get(assignment.title)?.name ?? "";
    return own.includes(last) ? last : main;
  });
  function choose(name: string): void {
    if (name !== chosen) saved.openFiles.set(assignment.title, { name });
    setChosen(name);
  }
  const provided = assignment.provided.filter(({ is_text }) => is_text);
  const fixedText = provided.find(({ name }) => name === chosen)?.text;
  const canEdit = fixedText === undefined;

  const starterOf = (file: string) =>
    assignment.starter.find(({ name }) => name === file)?.text ?? "";
  const keyOf = (file: string) => workKey(assignment.title, file);
  const { current, save, swap, replace } = programAt(keyOf(chosen), starterOf(chosen));
  const source = fixedText ?? current();
  const program = () => programOf(saved, assignment);
  useProgramInEditor(code, program(), keyOf(main));
  /** A file goes to the tab that has its name, if there is one. */
  function open(text: string, name: string): void {
    const file = own.includes(name) ? name : canEdit ? chosen : main;
    choose(file);
    programAt(keyOf(file), starterOf(file)).replace(text);
  }
  return (
    <div class="program">
      {!options.isEmbedded && <PartChooser code={code} part={part} />}
      <Tools
        runAll={runAll}
        onRunPart={
          assignment.parts.length > 1 ? () => runAll.startParts(program(), [part]) : undefined
        }
        onRunAll={() => runAll.startParts(program(), assignment.parts)}
        onOpen={open}
        onStarter={canEdit ? () => replace(starterOf(chosen)) : undefined}
      >
        <DownloadWork assignment={assignment} name={t("Download")} />
      </Tools>
      {canEdit && (
        <Copies game={keyOf(chosen)} others={otherWork(saved, assignment, chosen)} onSwap={swap} />
      )}
      <FileTabs
        code={code}
        own={own}
        provided={provided.map(({ name }) => name)}
        chosen={chosen}
        onChoose={choose}
      />
      <ForPrint source={source} />
      {/* Each file has an editor of its own, or Undo would bring in another file's text. */}
      <Editor
        key={chosen}
        source={source}
        file={chosen === main ? "" : chosen}
        code={code}
        terms={terms}
        onChange={canEdit ? save : undefined}
        onRun={runAll.runOne}
      />
    </div>
  );
}

function useAnnouncedPrograms() {
  const { events } = useApp();
  return usePrograms((game, source) => events.emit("programEdited", { game, source }));
}

interface ToolsProps {
  runAll: RunAll;
  onRunPart?(): void;
  onRunAll(): void;
  onOpen(text: string, name: string): void;
  /** Absent for a file that cannot be changed. */
  onStarter?(): void;
  /** The button that downloads the program. */
  children: ComponentChildren;
}

function Tools({ runAll, onRunPart, onRunAll, onOpen, onStarter, children }: ToolsProps) {
  const { engine, options, saved } = useApp();
  const isFree = !runAll.code.queue.isRunning.value;
  const open = (file: File) =>
    engine.readFile(file, true).then(
      ({ text }) => onOpen(text, file.name),
      (error) => saved.store.warn(sentences(t("That file was not opened."), error.message)),
    );
  return (
    <div class="tools">
      <RunButtons code={runAll.code} onRun={runAll.runOne} />
      {!options.isEmbedded && onRunPart && (
        <Button name={t("Run part")} icon="tick" enabled={isFree} onPress={onRunPart} />
      )}
      {!options.isEmbedded && (
        <Button name={t("Run all")} icon="all" enabled={isFree} onPress={onRunAll} />
      )}
      <OpenButton name={tc("a file", "Open")} onFile={open} />
      {children}
      <Button
        name={tc("the code that is given to begin with", "Starter")}
        icon="restart"
        enabled={!!onStarter}
        onPress={() => onStarter?.()}
      />
    </div>
  );
}

/** The editor lays out only the lines that are in view. */
function ForPrint({ source }: { source: string }) {
  return (
    <>
      {useApp().options.isEmbedded && (
        <p class="print-only">
          {tn(
            "{count} line. If they are not all here, print the file that Download gives.",
            "{count} lines. If they are not all here, print the file that Download gives.",
            source.trimEnd().split("\n").length,
          )}
        </p>
      )}
      <pre class="mono print-only">{source}</pre>
    </>
  );
}
