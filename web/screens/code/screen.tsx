import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { prefersReducedMotion } from "../../board/board";
import { gameTheme } from "../../painters";
import { t, tn } from "../../runtime/language";
import { SandboxRunner, SpareSandbox } from "../../runtime/sandbox-runner";
import { findPart, partOf } from "../../state/assignment";
import { taskInfo } from "../../state/catalogue";
import { CodeState } from "../../state/code";
import { hasBoard, type Puzzle, sourceOf } from "../../state/puzzle";
import { type ModeOptions, readTask } from "../../state/route";
import { RunAll } from "../../state/run-all";
import { UNTITLED_GRAPH } from "../../state/titles";
import { Button } from "../../ui/controls";
import { Bar, ManualLink } from "../bar";
import { useApp, useSavedWork } from "../context";
import { LevelBar } from "../level/bar";
import { CannotOpen } from "../level/cannot-open";
import { DebugControls } from "./debug-controls";
import { HeatMaps } from "./heat-map";
import { AssignmentProgram, Program } from "./program";
import { Fault, LevelTerms, Printed, Reference, Verdict } from "./results";
import { ResultsTable } from "./results-table";
import { RunBoard } from "./run-board";
import { Splitter, splitAt } from "./splitter";
import { Variables } from "./variables";

const MARK = ["mazework.mark(cell, label)", t("Paints a cell on the board.")] as [string, string];

export function CodeScreen({ puzzle, options }: { puzzle: Puzzle; options: ModeOptions }) {
  const app = useApp();
  const { catalogue, navigation } = app;
  const code = useMemo(() => {
    const spare = new SpareSandbox(app.download);
    spare.prepareIfQuick();
    const runner = new SandboxRunner(spare, catalogue.run_seconds);
    const task =
      findPart(catalogue, options, puzzle.bundledId)?.task ?? readTask(options, puzzle.isGraph);
    return new CodeState(puzzle, task, app, runner, prefersReducedMotion);
  }, [puzzle]);
  const runAll = useMemo(() => new RunAll(code, app), [code]);
  useLayoutEffect(() => code.close, [code]);
  const [first] = useState(code.replay.value);
  const [firstRoute] = useState(navigation.displayedRoute.value);
  const play = code.replay.value;
  const run = code.shown.value;
  const shownPuzzle = code.puzzle.value;
  useLayoutEffect(() => {
    if (run && firstRoute.screen === "level")
      navigation.rename(
        shownPuzzle === puzzle ? firstRoute.source : sourceOf(shownPuzzle),
        !!code.origin.value,
      );
  }, [shownPuzzle]);
  const part = partOf(catalogue, code.task);
  useLayoutEffect(() => {
    if (run && part) navigation.setOptions({ part: part.name });
  }, [part]);
  const saved = useSavedWork();

  if (first?.error.value) return <CannotOpen cause={first.error.value} canEdit />;
  const isOnBoard = hasBoard(shownPuzzle);
  const game = (shownPuzzle.view ?? play?.view.value ?? first?.view.value)?.game;
  const reference = (part ?? taskInfo(catalogue, game, code.task))?.reference ?? [];
  const terms = isOnBoard ? [...reference, MARK] : reference;
  const graph = shownPuzzle.isGraph ? (code.graph.value ?? shownPuzzle) : null;
  const title =
    play?.about.value.title ||
    first?.about.value.title ||
    graph?.title ||
    (graph ? UNTITLED_GRAPH : "");
  const upperPane = isOnBoard ? "board" : "case";
  return (
    <div class="screen" {...gameTheme(isOnBoard ? game : undefined)}>
      {isOnBoard ? (
        <LevelBar mode="code" puzzle={shownPuzzle} title={title} game={game} />
      ) : (
        <Bar title={part?.name ?? ""} back={{ screen: "home" }}>
          <ManualLink page="students" />
        </Bar>
      )}
      <main class="code" style={splitAt(saved, "columns")}>
        <div class="column" style={splitAt(saved, "code")}>
          {part ? (
            <AssignmentProgram runAll={runAll} part={part} terms={terms} />
          ) : (
            (game || graph) && <Program runAll={runAll} game={game} terms={terms} />
          )}
          <Splitter pane="code" label={t("Between the code and the results")} />
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
          <section class="findings" aria-label={t("Results")} tabIndex={0}>
            {code.queue.error.value && <Fault cause={code.queue.error.value} part={part?.name} />}
            {code.queue.activity.value === "judging" && !runAll.total.value && (
              <p role="status">{t("Running…")}</p>
            )}
            {run && <Verdict code={code} run={run} />}
            {runAll.total.value > 0 && <ResultsTable runAll={runAll} />}
            <LevelTerms
              note={play?.about.value.note || (graph ?? shownPuzzle).note}
              limit={code.task.name === "play" ? play?.view.value?.limit : null}
            />
          </section>
        </div>
        <Splitter pane="columns" label={t("Between the code and the board")} />
        <div class="column" style={splitAt(saved, upperPane)}>
          <BoardPane code={code} />
          <Splitter pane={upperPane} label={t("Between the board and the variables")} />
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
          <section class="inspector" aria-label={t("Inside the program")} tabIndex={0}>
            <div class="now">
              {code.debugger.value && <Variables debug={code.debugger.value} />}
              {run && <Printed code={code} run={run} />}
            </div>
            <Reference terms={terms} isOpen={!run} />
          </section>
        </div>
      </main>
    </div>
  );
}

/** The board and its controls or, for a heuristic, at first its heat map. */
function BoardPane({ code }: { code: CodeState }) {
  const { isEmbedded } = useApp().options;
  const run = code.shown.value;
  const [steppedRun, stepThrough] = useState<unknown>(null);
  const pane = useRef<HTMLDivElement>(null);
  // On a phone the board lies below the code. An embed must not scroll its host.
  useEffect(() => {
    if (run && !isEmbedded && innerWidth < 760) pane.current?.scrollIntoView();
  }, [run]);
  const map = run?.result.heat_map;
  const isStepping = !map || steppedRun === run;
  return (
    <div class="watching" ref={pane}>
      {!hasBoard(code.puzzle.value) ? (
        <CasePanel code={code} />
      ) : isStepping ? (
        <RunBoard code={code} />
      ) : (
        <HeatMaps key={run} map={map} />
      )}
      {isStepping && <DebugControls code={code} />}
      {map && (
        <Button
          name={isStepping ? t("Show the heat map") : t("Step through the heuristic")}
          onPress={() => stepThrough(isStepping ? null : run)}
        />
      )}
    </div>
  );
}

const MAX_MOVES = 60;
const LATEST_EXPANSIONS = 4;
const MOVES_HEADINGS: Record<string, string> = {
  model: t("The models differ after"),
  heuristic: t("The way that A* found"),
};

/** In place of the board, for a case that is no level. */
function CasePanel({ code }: { code: CodeState }) {
  const { title, valueSource } = code.puzzle.value;
  const isCheck = code.task.name === "check";
  const moves = code.shown.value?.result.moves ?? [];
  const expansions = code.debugger.value?.expansions.value ?? [];
  const latest = expansions.slice(-LATEST_EXPANSIONS);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <section class="case" aria-label={t("This case")} tabIndex={0}>
      <h2>{isCheck ? title : t("The case")}</h2>
      <pre class={isCheck ? "mono" : "mono value"} translate={false}>
        {valueSource}
      </pre>
      {moves.length > 0 && (
        <>
          <h2>{MOVES_HEADINGS[code.task.name] ?? t("Your answer")}</h2>
          <ol class="moves mono" translate={false}>
            {moves.slice(0, MAX_MOVES).map((move, index) => (
              <li key={index}>{move}</li>
            ))}
            {moves.length > MAX_MOVES && (
              <li>
                {tn("and {count} more move", "and {count} more moves", moves.length - MAX_MOVES)}
              </li>
            )}
          </ol>
        </>
      )}
      {latest.length > 0 && (
        <>
          <h2>{t("Latest expansions")}</h2>
          <ol class="mono" start={expansions.length - latest.length + 1}>
            {latest.map(([step, , words]) => (
              <li key={step}>{words}</li>
            ))}
          </ol>
        </>
      )}
    </section>
  );
}
