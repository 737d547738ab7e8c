import { useLayoutEffect, useMemo } from "preact/hooks";
import { prefersReducedMotion } from "../../board/board";
import type { CodeActivity } from "../../runtime/protocol";
import { Runner, type SpareSandbox } from "../../runtime/runner";
import { CodeState } from "../../state/code";
import { ExerciseState } from "../../state/exercise";
import { exerciseKey, ownSource } from "../../state/lesson-work";
import type { Puzzle } from "../../state/puzzle";
import { taskInfo } from "../../state/task";
import { Button, Icon } from "../../ui/button";
import { saveAsFile } from "../../ui/files";
import { DebugControls } from "../code/debug-controls";
import { Editor } from "../code/editor";
import { HeatMaps } from "../code/heat-map";
import { OutOfDate, Printed, useWritten, wasJudged } from "../code/results";
import { RunBoard } from "../code/run-board";
import { Copies, usePrograms } from "../code/saved-program";
import { Variables } from "../code/variables";
import { useApp } from "../context";
import { EarlierCode, Hints } from "./exercise-help";
import { Reply, shapeOf } from "./parts";

interface Props {
  activity: CodeActivity;
  spare: SpareSandbox;
  onDone(): void;
}

export function CodeExercise({ activity: exercise, spare, onDone }: Props) {
  const app = useApp();
  const { saved } = app;
  const { id, task } = exercise;
  const maps = useMemo(
    () =>
      exercise.maps.map(
        ({ text, view }): Puzzle => ({ text, view: view ?? undefined, isGraph: !view }),
      ),
    [exercise],
  );
  const code = useMemo(() => {
    const [first, runner] = [maps[0] as Puzzle, new Runner(spare, app.catalogue.run_seconds)];
    const made = new CodeState(first, task, app, runner, prefersReducedMotion);
    made.wholeMap.value = first.view ?? null; // So that the board need not wait for Python.
    return made;
  }, [exercise]);
  const state = useMemo(() => new ExerciseState(code, maps, app.engine), [code]);
  useLayoutEffect(() => code.close, [code]);

  const key = exerciseKey(id);
  const starter = ownSource(saved, exercise.starter) ?? exercise.starter.ours;
  const { current, save, swap, replace } = usePrograms()(key, starter);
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

  const terms = taskInfo(app.catalogue, maps[0]?.view?.game, task)?.reference ?? [];
  const source = current();
  useWritten(code, { source }, key);
  return (
    <div class="exercise">
      <div class="writing">
        <EarlierCode sources={exercise.earlier} />
        <Copies game={key} onSwap={swap} />
        <Editor
          wraps
          source={source}
          code={code}
          terms={terms}
          given={earlier()}
          onChange={save}
          onRun={run}
        />
        {/* In a tall frame, the notice at the top is out of sight. */}
        {saved.store.isFull && !saved.programs.isStored(key) && (
          <p class="bad">This code is not saved, as storage is full. Download it to keep it.</p>
        )}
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

function ExerciseVerdict({ state }: { state: ExerciseState }) {
  const { code, maps } = state;
  const runs = state.runs.value;
  const last = runs.at(-1)?.result;
  if (code.queue.error.value) return <Reply isRight={false}>{code.queue.error.value}</Reply>;
  if (
    code.queue.activity.value === "judging" ||
    !last ||
    (last.passed && runs.length < maps.length)
  )
    return <Reply>{code.queue.activity.value === "judging" && "Running…"}</Reply>;
  // The reason for a failure stays, since it is what the learner is working from.
  if (code.isOutOfDate(runs[0]))
    return (
      <Reply>
        <OutOfDate />
        {!last.passed && <p data-verdict={last.verdict}>{last.reason}</p>}
      </Reply>
    );
  const right = maps.length > 2 ? `It works on all ${maps.length} maps.` : "It works.";
  const wrong = runs.length > 1 ? `Right so far, but not on map ${runs.length}.` : "Not yet.";
  return (
    <Reply isRight={last.passed}>
      <p data-verdict={last.verdict}>
        {wasJudged(last) && <b>{last.passed ? right : wrong} </b>}
        {!last.passed && last.reason}
      </p>
      {state.isEarlierCodeAtFault.value && (
        <p>
          It failed with your code from an earlier exercise, so it was run with ours. Look for the
          fault under “Code that you can call”.
        </p>
      )}
    </Reply>
  );
}

/** The map that is being looked at, with the program's variables on it. */
function ExerciseRun({ state }: { state: ExerciseState }) {
  const { code, maps } = state;
  const [run, runs, debug] = [code.shown.value, state.runs.value, code.debugger.value];
  const heat = run?.result.heat_map;
  return (
    <div class="running">
      {runs.length > 1 && !code.isOutOfDate(runs[0]) && (
        <fieldset class="row maps" aria-label="Maps">
          {runs.map((each, index) => (
            <button
              type="button"
              key={index}
              aria-pressed={each === run}
              aria-label={`Map ${index + 1}, ${each.result.passed ? "right" : "wrong"}`}
              onClick={() => code.show(each)}
            >
              <Icon name={each.result.passed ? "tick" : "close"} /> {index + 1}
            </button>
          ))}
        </fieldset>
      )}
      <div class="map scrolls" style={shapeOf(maps.find((map) => map === run?.puzzle) ?? maps[0])}>
        {heat ? <HeatMaps key={run} map={heat} /> : <RunBoard code={code} />}
      </div>
      {run && !heat && <DebugControls code={code} />}
      {run && <Printed code={code} run={run} />}
      {debug && !heat && (
        <details class="inside">
          <summary>Variables</summary>
          <Variables debug={debug} />
        </details>
      )}
    </div>
  );
}
