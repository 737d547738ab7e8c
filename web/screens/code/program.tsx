import type { GameName } from "../../runtime/protocol";
import { assignmentKey, partOf } from "../../state/assignment";
import type { CodeState } from "../../state/code";
import { programKey } from "../../state/task";
import { keepProgramCopy } from "../../storage/saved-work";
import { Button } from "../../ui/button";
import { count } from "../../ui/count";
import { OpenButton, saveAsFile } from "../../ui/files";
import { useApp, useSavedWork } from "../context";
import { Copies } from "./copies";
import { Editor } from "./editor";
import { PartChooser } from "./part-chooser";
import { TaskChooser } from "./task-chooser";

interface Props {
  code: CodeState;
  game: GameName;
  starter: string;
  terms: [string, string][];
}

/** The editor and its buttons. */
export function Program({ code, game, starter, terms }: Props) {
  const { catalogue, engine, events, options, confirm } = useApp();
  // The saved program is the only copy, so a second tab follows the first.
  const saved = useSavedWork();
  const { programs } = saved;
  const part = partOf(catalogue, code.task, code.puzzle.value.bundledId);
  const key = (part && assignmentKey(catalogue)) ?? programKey(game, code.task);
  const current = () => programs.get(key)?.source ?? starter;
  function save(source: string): void {
    if (source === current()) return;
    programs.set(key, { source });
    events.emit("programEdited", { game: key, source });
  }
  const [source, run, isRunning] = [current(), code.shown.value, code.isRunning.value];
  // Once the program is edited, its lines are no longer those of the run.
  const debug = run?.source === source ? code.debugger.value : null;
  const line = debug
    ? debug.recording.lineAt(debug.stepper.step.value)
    : run?.source === source
      ? run.result.line
      : null;

  const isOwnWork = (text: string) => ![starter, text, ""].includes(current());
  function swap(text: string): void {
    if (isOwnWork(text)) keepProgramCopy(saved, key, current());
    save(text);
  }
  async function replace(text: string): Promise<void> {
    const question = {
      title: "Replace your program?",
      text: "It will be kept under Other copies, above the editor.",
      yes: "Replace",
    };
    if (!isOwnWork(text) || (await confirm(question))) swap(text);
  }
  const open = (file: File) =>
    engine.readFile(file, true).then(
      ({ text }) => replace(text),
      (error) => saved.store.warn(`That file was not opened. ${error.message}`),
    );

  return (
    <div class="program">
      {!options.isEmbedded &&
        (part ? <PartChooser {...{ code, part }} /> : <TaskChooser {...{ code, game }} />)}
      <div class="tools">
        <Button
          name="Run"
          icon="play"
          kind="primary"
          enabled={!isRunning}
          onPress={() => code.run(current(), key)}
        />
        <Button name="Stop" icon="stop" enabled={!!code.activity.value} onPress={code.stop} />
        {!options.isEmbedded && (
          <Button
            name="Run all"
            icon="all"
            enabled={!isRunning}
            onPress={() => code.runAll(current(), game)}
          />
        )}
        <OpenButton name="Open" onFile={open} />
        <Button
          name="Download"
          icon="download"
          onPress={() => saveAsFile((part && catalogue.assignment?.file) ?? "solver.py", current())}
        />
        <Button name="Starter" icon="restart" onPress={() => replace(starter)} />
      </div>
      <Copies game={key} onSwap={swap} />
      {/* The editor lays out only the lines that are in view. */}
      {options.isEmbedded && (
        <p class="print-only">
          {count(source.trimEnd().split("\n").length, "line")}. If they are not all here, print the
          file that Download gives.
        </p>
      )}
      <pre class="mono print-only">{source}</pre>
      <Editor
        source={source}
        line={line ?? null}
        terms={terms}
        onChange={save}
        onRunTo={(to, direction) => debug?.runTo(to, direction)}
        onRun={() => code.run(current(), key)}
      />
    </div>
  );
}
