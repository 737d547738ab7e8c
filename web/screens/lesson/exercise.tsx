import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { prefersReducedMotion } from "../../board/board";
import { t, tn } from "../../runtime/language";
import type { CodeActivity, LessonSource } from "../../runtime/protocol";
import { SandboxRunner, type SpareSandbox } from "../../runtime/sandbox-runner";
import { taskInfo } from "../../state/catalogue";
import { ExerciseState } from "../../state/exercise";
import { ExerciseHelp } from "../../state/exercise-help";
import { exerciseKey, ownSource } from "../../state/lesson-work";
import { Button, Icon } from "../../ui/controls";
import { DownloadButton } from "../../ui/files";
import { DebugControls, RunButtons } from "../code/debug-controls";
import { Editor } from "../code/editor";
import { HeatMaps } from "../code/heat-map";
import { namesDefinedIn } from "../code/names";
import { OutOfDate, Printed, wasJudged } from "../code/results";
import { RunBoard } from "../code/run-board";
import { Copies, useProgramInEditor, usePrograms } from "../code/saved-program";
import { Variables } from "../code/variables";
import { useApp } from "../context";
import { lessonPage } from "../course-link";
import { EarlierCode, Hints } from "./exercise-help";
import { Reply, shapeOf } from "./parts";
import { ShuffledLines } from "./shuffled-lines";

const SHUFFLE_AGAIN = {
  title: t("Shuffle the lines again?"),
  text: t("They will go back to where they began. The code that you typed stays as it is."),
  yes: t("Shuffle"),
};

interface Props {
  activity: CodeActivity;
  spare: SpareSandbox;
  onDone(): void;
}

export function CodeExercise({ activity: exercise, spare, onDone }: Props) {
  const app = useApp();
  const { saved } = app;
  const { id, task } = exercise;
  const code = useMemo(() => {
    const maps = exercise.maps.map(({ text, view }) => ({
      text,
      view: view ?? undefined,
      isGraph: !view,
    }));
    const runner = new SandboxRunner(spare, app.catalogue.run_seconds);
    return new ExerciseState(maps, task, app, runner, prefersReducedMotion);
  }, [exercise]);
  useLayoutEffect(() => code.close, [code]);

  const key = exerciseKey(id);
  const starter = ownSource(saved, exercise.starter) ?? exercise.starter.ours;
  const { current, save, swap, replace } = usePrograms()(key, starter);
  const help = useMemo(() => new ExerciseHelp(saved, exercise, app.options.hidden), [exercise]);
  const program = () => (help.isArranging ? help.arrangement.source : current());
  const earlier = () => exercise.earlier.map((each) => ownSource(saved, each) ?? each.ours);
  const wholeFile = () => [...earlier(), program()].map((part) => part.trimEnd()).join("\n\n\n");
  function run(): void {
    const source = program();
    const isTyped = !help.isArranging;
    const ours = exercise.earlier.map((each) => each.ours);
    code.runOnMaps(source, { own: earlier(), ours }, () => {
      // Arranged lines never take the place of the learner's own code that passed.
      if (isTyped || !saved.passedPrograms.get(key)) saved.passedPrograms.set(key, { source });
      onDone();
    });
  }
  async function shuffleAgain(): Promise<void> {
    if (await app.confirm(SHUFFLE_AGAIN)) help.shuffleAgain();
  }
  async function putInEditor(text: string): Promise<void> {
    await replace(text);
    if (current() === text) help.closeLines();
  }

  const tools = useRef<HTMLDivElement>(null);
  const isJudging = code.queue.activity.value === "judging";
  useLayoutEffect(() => {
    if (tools.current && (isJudging || code.runs.value.length)) revealVerdict(tools.current);
  }, [isJudging]);

  const terms = taskInfo(app.catalogue, code.maps[0]?.view?.game, task)?.reference ?? [];
  const source = current();
  useProgramInEditor(code, { source: program() }, key);
  const isOutOfDate = code.areRunsOutOfDate(earlier());
  return (
    <div class="exercise">
      <div class="writing">
        <EarlierCode sources={exercise.earlier} />
        {/* Only hidden, so that it keeps its history. */}
        <div class="typed" hidden={help.isArranging}>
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
        </div>
        {help.isArranging && (
          <ShuffledLines
            help={help}
            code={code}
            onRun={run}
            onEdit={() => putInEditor(program())}
          />
        )}
        {/* In a tall frame, the notice at the top is out of sight. */}
        {saved.store.isFull && !saved.programs.isStored(key) && (
          <p class="bad">
            {t("This code is not saved, as storage is full. Download it to keep it.")}
          </p>
        )}
        <div class="tools" ref={tools}>
          <RunButtons code={code} onRun={run} />
          <Button
            name={t("Start again")}
            icon="restart"
            onPress={() => (help.isArranging ? shuffleAgain() : replace(starter))}
          />
          <DownloadButton file={`${id}.py`} text={`${wholeFile()}\n`} />
        </div>
        <ExerciseVerdict code={code} isOutOfDate={isOutOfDate} earlier={exercise.earlier} />
        <Hints help={help} onUseSolution={() => putInEditor(exercise.solution)} />
      </div>
      <ExerciseRun code={code} isOutOfDate={isOutOfDate} />
    </div>
  );
}

/** Scrolls to the verdict, under the buttons, unless the learner has scrolled away from those. */
function revealVerdict(tools: HTMLElement): void {
  const { top, bottom } = tools.getBoundingClientRect();
  if (bottom > 0 && top < innerHeight)
    tools.nextElementSibling?.scrollIntoView({ block: "nearest" });
}

/** To the exercise in which the learner wrote that function. An embed or a pack has no other lessons. */
function LinkToEarlier({ name, earlier }: { name: unknown; earlier: LessonSource[] }) {
  const { catalogue, options, saved } = useApp();
  const { course } = catalogue;
  const exercise = earlier.findLast((each) =>
    namesDefinedIn(ownSource(saved, each) ?? "").includes(`${name}`),
  )?.name;
  if (options.isEmbedded || !course || !exercise) return null;
  const lesson = course.lessons.findIndex(({ scored }) => scored.includes(exercise));
  return (
    <a class="button" href={`${lessonPage(course, lesson)}#do-${exercise}`}>
      {t("Go to lesson {number}", { number: lesson + 1 })}
    </a>
  );
}

interface VerdictProps {
  code: ExerciseState;
  isOutOfDate: boolean;
  earlier: LessonSource[];
}

function ExerciseVerdict({ code, isOutOfDate, earlier }: VerdictProps) {
  const { maps } = code;
  const runs = code.runs.value;
  const last = runs.at(-1)?.result;
  if (code.queue.error.value) return <Reply isRight={false}>{code.queue.error.value}</Reply>;
  if (code.queue.activity.value === "judging") return <Reply>{t("Running…")}</Reply>;
  if (!last || (last.passed && runs.length < maps.length)) return <Reply />;
  // The reason for a failure stays, since it is what the learner is working from.
  if (isOutOfDate)
    return (
      <Reply>
        <OutOfDate />
        {!last.passed && <p data-verdict={last.verdict}>{last.reason}</p>}
      </Reply>
    );
  if (last.passed && code.isEarlierCodeAtFault.value)
    return (
      <Reply isRight={false}>
        <p data-verdict="earlier">
          <b>{t("Your earlier code has a fault.")} </b>
          {code.earlierFault.value?.reason}
        </p>
        <p>
          {t(
            "The mistake is not in this exercise, so it counts as done. Go back and mend that code.",
          )}
        </p>
        <LinkToEarlier name={code.earlierFault.value?.fields.function} earlier={earlier} />
      </Reply>
    );
  const right =
    maps.length > 2
      ? tn("It works on {count} map.", "It works on all {count} maps.", maps.length)
      : t("It works.");
  const wrong =
    runs.length > 1
      ? t("Right so far, but not on map {number}.", { number: runs.length })
      : t("Not yet.");
  return (
    <Reply isRight={last.passed}>
      <p data-verdict={last.verdict}>
        {wasJudged(last) && <b>{last.passed ? right : wrong} </b>}
        {!last.passed && last.reason}
      </p>
    </Reply>
  );
}

/** The map that is being looked at, with the program's variables on it. */
function ExerciseRun({ code, isOutOfDate }: { code: ExerciseState; isOutOfDate: boolean }) {
  const { maps } = code;
  const run = code.shown.value;
  const runs = code.runs.value;
  const debug = code.debugger.value;
  const heat = run?.result.heat_map;
  return (
    <div class="running">
      {runs.length > 1 && !isOutOfDate && (
        <fieldset class="row maps" aria-label={t("Maps")}>
          {runs.map((each, index) => (
            <button
              type="button"
              key={index}
              aria-pressed={each === run}
              aria-label={
                each.result.passed
                  ? t("Map {number}, right", { number: index + 1 })
                  : t("Map {number}, wrong", { number: index + 1 })
              }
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
          <summary>{t("Variables")}</summary>
          <Variables debug={debug} />
        </details>
      )}
    </div>
  );
}
