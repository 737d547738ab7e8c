import { useLayoutEffect, useMemo } from "preact/hooks";
import { prefersReducedMotion } from "../../board/board";
import type { CodeActivity, LessonMap } from "../../runtime/protocol";
import { Runner } from "../../runtime/runner";
import type { SpareSandbox } from "../../runtime/spare-sandbox";
import { CodeState } from "../../state/code";
import { ExerciseState } from "../../state/exercise";
import { exerciseKey, ownSource } from "../../state/lesson-work";
import { Button } from "../../ui/button";
import { saveAsFile } from "../../ui/files";
import { Copies } from "../code/copies";
import { Editor } from "../code/editor";
import { useProgram } from "../code/use-program";
import { useApp } from "../context";
import { EarlierCode, Hints } from "./exercise-help";
import { ExerciseRun, ExerciseVerdict } from "./exercise-run";

interface Props {
  activity: CodeActivity;
  spare: SpareSandbox;
  onDone(): void;
}

export function CodeExercise({ activity: exercise, spare, onDone }: Props) {
  const app = useApp();
  const { saved } = app;
  const { id, maps, task } = exercise;
  const code = useMemo(() => {
    const [first, runner] = [maps[0] as LessonMap, new Runner(spare, app.catalogue.run_seconds)];
    const made = new CodeState(first, task, app, runner, () => !prefersReducedMotion.matches);
    made.wholeMap.value = first.view; // So that the board need not wait for Python.
    return made;
  }, [exercise]);
  const state = useMemo(() => new ExerciseState(code, maps, app.engine), [code]);
  useLayoutEffect(() => code.close, [code]);

  const key = exerciseKey(id);
  const starter = ownSource(saved, exercise.starter) ?? exercise.starter.ours;
  const { current, save, swap, replace } = useProgram(key, starter);
  const earlier = () => exercise.earlier.map((each) => ownSource(saved, each) ?? each.ours);
  const wholeFile = () => [...earlier(), current()].map((part) => part.trimEnd()).join("\n\n\n");
  function run(): void {
    const source = current();
    const ours = exercise.earlier.map((each) => each.ours);
    state.run(source, { own: earlier(), ours }, () => {
      saved.passedPrograms.set(key, { source });
      onDone();
    });
  }

  const source = current();
  return (
    <div class="exercise">
      <div class="writing">
        <EarlierCode sources={exercise.earlier} />
        <Copies game={key} onSwap={swap} />
        <Editor
          wraps
          source={source}
          line={code.lineIn(source)}
          terms={[]}
          onChange={save}
          onRun={run}
          onRunTo={(to, direction) =>
            code.lineIn(source) && code.debugger.value?.runTo(to, direction)
          }
        />
        <div class="tools">
          <Button
            name="Run"
            icon="play"
            kind="primary"
            enabled={!code.queue.isRunning.value}
            onPress={run}
          />
          <Button
            name="Stop"
            icon="stop"
            enabled={!!code.queue.activity.value}
            onPress={code.queue.stop}
          />
          <Button name="Start again" icon="restart" onPress={() => replace(starter)} />
          <Button
            name="Download"
            icon="download"
            onPress={() => saveAsFile(`${id}.py`, `${wholeFile()}\n`)}
          />
        </div>
        <ExerciseVerdict state={state} />
        <Hints exercise={exercise} onUseSolution={() => replace(exercise.solution)} />
      </div>
      <ExerciseRun state={state} />
    </div>
  );
}
