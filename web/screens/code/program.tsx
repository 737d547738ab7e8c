import type { GameName } from "../../runtime/protocol";
import type { CodeState } from "../../state/code";
import { Button } from "../../ui/button";
import { OpenButton, saveAsFile } from "../../ui/files";
import { useApp, useSavedWork } from "../context";
import { Copies } from "./copies";
import { Editor } from "./editor";

interface Props {
  code: CodeState;
  game: GameName;
  starter: string;
  cursor: number;
}

/** The editor and its buttons. */
export function Program({ code, game, starter, cursor }: Props) {
  const { engine, events, options } = useApp();
  // The saved program is the only copy, so a second tab follows the first.
  const { programs, store } = useSavedWork();
  const current = () => programs.get(game)?.source ?? starter;
  function save(source: string): void {
    if (source === current()) return;
    programs.set(game, { source });
    events.emit("programEdited", { game, source });
  }
  const [source, run, isRunning] = [current(), code.shown.value, code.isRunning.value];
  const atEnd = cursor === run?.log.moves.length;
  const line =
    run?.source === source ? (atEnd && run.result.line) || run.log.moves[cursor - 1]?.line : null;

  function replace(text: string): void {
    const wouldLoseWork = ![starter, text, ""].includes(current());
    if (!wouldLoseWork || confirm("Replace your program? Ctrl+Z in the editor brings it back."))
      save(text);
  }
  const open = (file: File) =>
    engine.readFile(file).then(replace, (error) => {
      store.warn(`That file was not opened: ${error.message}`);
    });

  return (
    <div class="program">
      <div class="tools">
        <Button
          name="Run"
          icon="play"
          kind="primary"
          enabled={!isRunning}
          onPress={() => code.run(current())}
        />
        <Button name="Stop" icon="stop" enabled={isRunning} onPress={code.stop} />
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
          onPress={() => saveAsFile("solver.py", current())}
        />
        <Button name="Starter" icon="restart" onPress={() => replace(starter)} />
      </div>
      <Copies {...{ game, source }} onSwap={save} />
      <Editor
        source={source}
        line={line ?? null}
        onChange={save}
        onRun={() => code.run(current())}
      />
    </div>
  );
}
