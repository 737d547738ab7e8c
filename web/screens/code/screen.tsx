import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { prefersReducedMotion } from "../../board/board";
import { Runner } from "../../runtime/runner";
import { CodeState } from "../../state/code";
import { type Puzzle, sourceOf } from "../../state/puzzle";
import type { ModeOptions } from "../../state/route";
import { readTask, taskInfo } from "../../state/task";
import { gameTheme } from "../../ui/game-theme";
import { useApp } from "../context";
import { LevelBar } from "../level/bar";
import { CannotOpen } from "../level/cannot-open";
import { HeatMaps } from "./heat-map";
import { Program } from "./program";
import { Replay } from "./replay";
import { Inspector, LevelTerms, Reference, ResultsTable } from "./results";
import { SearchBoard } from "./search-board";

export function CodeScreen({
  puzzle,
  options: modeOptions,
}: {
  puzzle: Puzzle;
  options: ModeOptions;
}) {
  const app = useApp();
  const { catalogue, options } = app;
  const code = useMemo(() => {
    const runner = new Runner(app.download, catalogue.run_seconds);
    return new CodeState(
      puzzle,
      readTask(modeOptions),
      app,
      runner,
      () => !prefersReducedMotion.matches,
    );
  }, [puzzle]);
  useLayoutEffect(() => code.close, [code]);
  const [first] = useState(code.replay.value);
  const [play, run] = [code.replay.value, code.shown.value];
  const game = (first.view.value ?? play.view.value)?.game;
  const shownPuzzle = code.puzzle.value;
  useLayoutEffect(() => {
    if (run && run.puzzle !== puzzle) app.navigation.rename(sourceOf(run.puzzle));
  }, [shownPuzzle]);
  const cursor = play.frame.value?.cursor ?? 0;
  if (first.error.value) return <CannotOpen cause={first.error.value} canEdit />;
  const title = play.about.value.title || first.about.value.title;
  return (
    <div class="screen" {...gameTheme(game)}>
      <LevelBar mode="code" puzzle={shownPuzzle} {...{ title, game }} />
      <main class="code">
        {game && (
          <Program
            {...{ code, game, cursor }}
            starter={options.starter ?? taskInfo(catalogue, game, code.task).starter}
          />
        )}
        {run?.result.heat_map ? (
          <HeatMaps key={run} map={run.result.heat_map} />
        ) : code.task.name === "play" ? (
          <Replay code={code} />
        ) : (
          <SearchBoard code={code} />
        )}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
        <section class="findings" aria-label="Results" tabIndex={0}>
          {code.error.value && (
            <p class="bad" role="alert">
              This task cannot be set here: {code.error.value}.
            </p>
          )}
          {code.isRunning.value && !code.total.value && <p role="status">Running…</p>}
          {run && <Inspector {...{ code, run, cursor }} />}
          {code.total.value > 0 && <ResultsTable code={code} />}
          <LevelTerms
            note={play.about.value.note || shownPuzzle.note}
            limit={code.task.name === "play" ? play.view.value?.limit : null}
          />
          {game && <Reference terms={taskInfo(catalogue, game, code.task).reference} />}
        </section>
      </main>
    </div>
  );
}
