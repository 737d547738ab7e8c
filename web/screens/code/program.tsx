import type { GameName } from "../../runtime/protocol";
import type { RunAll } from "../../state/run-all";
import { assignmentKey, partOf, programKey } from "../../state/task";
import { Button } from "../../ui/button";
import { count } from "../../ui/count";
import { OpenButton, saveAsFile } from "../../ui/files";
import { useApp } from "../context";
import { Editor } from "./editor";
import { Copies, useProgram } from "./saved-program";
import { PartChooser, TaskChooser } from "./task-chooser";

interface Props {
  runAll: RunAll;
  game: GameName;
  starter: string;
  terms: [string, string][];
}

/** The editor and its buttons. */
export function Program({ runAll, game, starter, terms }: Props) {
  const { code } = runAll;
  const { catalogue, engine, events, options, saved } = useApp();
  const part = partOf(catalogue, code.task, code.puzzle.value.bundledId);
  const key = (part && assignmentKey(catalogue)) ?? programKey(game, code.task);
  const { current, save, swap, replace } = useProgram(key, starter, (source) =>
    events.emit("programEdited", { game: key, source }),
  );
  const [source, isRunning] = [current(), code.queue.isRunning.value];
  function run(): void {
    if (code.run(current(), key)) runAll.reset();
  }
  const open = (file: File) =>
    engine.readFile(file, true).then(
      ({ text }) => replace(text),
      (error) => saved.store.warn(`That file was not opened. ${error.message}`),
    );

  return (
    <div class="program">
      {!options.isEmbedded &&
        (part ? <PartChooser code={code} part={part} /> : <TaskChooser code={code} game={game} />)}
      <div class="tools">
        <Button name="Run" icon="play" kind="primary" enabled={!isRunning} onPress={run} />
        <Button
          name="Stop"
          icon="stop"
          enabled={!!code.queue.activity.value}
          onPress={code.queue.stop}
        />
        {!options.isEmbedded && (
          <Button
            name="Run all"
            icon="all"
            enabled={!isRunning}
            onPress={() => runAll.start(current(), game)}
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
      <Editor source={source} code={code} terms={terms} onChange={save} onRun={run} />
    </div>
  );
}
