import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { prefersReducedMotion } from "../../board/board";
import { Runner } from "../../runtime/runner";
import { gameInfo } from "../../state/catalogue";
import { CodeState } from "../../state/code";
import { type Puzzle, sourceOf } from "../../state/puzzle";
import { gameTheme } from "../../ui/game-theme";
import { useApp } from "../context";
import { LevelBar } from "../level/bar";
import { CannotOpen } from "../level/cannot-open";
import { Program } from "./program";
import { Replay } from "./replay";
import { Inspector, LevelTerms, Reference, ResultsTable } from "./results";

export function CodeScreen({ puzzle }: { puzzle: Puzzle }) {
  const app = useApp();
  const { catalogue, options } = app;
  const code = useMemo(() => {
    const runner = new Runner(app.download, catalogue.run_seconds);
    return new CodeState(puzzle, app, runner, () => !prefersReducedMotion.matches);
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
            starter={options.starter ?? gameInfo(catalogue, game).starter}
          />
        )}
        <Replay code={code} />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
        <section class="findings" aria-label="Results" tabIndex={0}>
          {code.isRunning.value && !code.total.value && <p role="status">Running…</p>}
          {run && <Inspector {...{ code, run, cursor }} />}
          {code.total.value > 0 && <ResultsTable code={code} />}
          <LevelTerms
            note={play.about.value.note || shownPuzzle.note}
            limit={play.view.value?.limit}
          />
          {game && <Reference terms={gameInfo(catalogue, game).reference} />}
        </section>
      </main>
    </div>
  );
}
