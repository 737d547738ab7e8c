import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { STALL_MS } from "../runtime/download";
import { t } from "../runtime/language";
import { hidesAnswers } from "../state/assignment";
import { hasBoard, loadPuzzle, type Puzzle } from "../state/puzzle";
import type { LevelRoute, Mode } from "../state/route";
import { EngineStatus } from "../ui/status";
import { usePromise } from "../ui/use-promise";
import { useApp } from "./context";
import { CannotOpen } from "./level/cannot-open";
import { EarlyKeys } from "./play/input";
import { PlayScreen } from "./play/screen";

class ScriptError extends Error {}

/** A browser remembers a failed import, so only a reload can try it again. */
function loaded<T>(importing: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const fail = () =>
      reject(new ScriptError(t("A part of Mazework could not be loaded. Is the connection down?")));
    importing.then(resolve, fail);
    setTimeout(fail, 2 * STALL_MS);
  });
}

/** One level, in the mode that the route asks for. Modes other than play load when needed. */
export function LevelScreen({ route }: { route: LevelRoute }) {
  const [isGraph, setIsGraph] = useState<true>();
  return <Opened key={isGraph} route={route} isGraph={isGraph} onGraph={() => setIsGraph(true)} />;
}

/** A graph is edited in the lab, and cannot be played. An assignment may withhold the lab. */
function modeFor(puzzle: Puzzle, asked: Mode, hasLab: boolean): Mode {
  if (!hasBoard(puzzle)) return "code";
  if (puzzle.isGraph) return hasLab && asked !== "code" ? "lab" : "code";
  return asked === "lab" && !hasLab ? "play" : asked;
}

function Opened(props: { route: LevelRoute; isGraph?: true; onGraph(): void }) {
  const { route, isGraph, onGraph } = props;
  const app = useApp();
  const [earlyKeys] = useState(() => new EarlyKeys(app.engine.movesWaiting));
  const screen = usePromise(async () => {
    const puzzle = await loadPuzzle(route.source, app);
    const isStillOpen = app.navigation.displayedRoute.value === route;
    if (puzzle.permanentSource && isStillOpen) app.navigation.rename(puzzle.permanentSource);
    puzzle.isGraph ??= isGraph;
    // Only the engine can tell, and a map does not wait for its answer.
    if (puzzle.isGraph === undefined && !puzzle.view && hasBoard(puzzle))
      app.engine.call("is_graph", { text: puzzle.text }).then((isOne) => isOne && onGraph());
    const mode = modeFor(puzzle, route.mode, !hidesAnswers(app.catalogue));
    if (mode !== "play") await loaded(Promise.resolve(app.engine.partsFor("preview")));
    if (mode === "edit" && app.options.modes.includes("edit")) {
      const { EditorScreen } = await loaded(import("./editor/screen"));
      return <EditorScreen puzzle={puzzle} />;
    }
    if (mode === "lab") {
      const { MapLabScreen, GraphLabScreen } = await loaded(import("./lab/screens"));
      const Screen = puzzle.isGraph ? GraphLabScreen : MapLabScreen;
      return <Screen puzzle={puzzle} options={route.options} />;
    }
    if (mode === "code") {
      const { CodeScreen } = await loaded(import("./code/screen"));
      return <CodeScreen puzzle={puzzle} options={route.options} />;
    }
    return <PlayScreen puzzle={puzzle} earlyKeys={earlyKeys} />;
  });
  if (screen instanceof Error)
    return <CannotOpen cause={screen.message} canRetry={screen instanceof ScriptError} />;
  return screen ?? <WaitingBoard earlyKeys={earlyKeys} />;
}

/** Stands in for the board until the level is known, and keeps the keys that are pressed. */
function WaitingBoard({ earlyKeys }: { earlyKeys: EarlyKeys }) {
  const { engine, options } = useApp();
  const board = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!options.isEmbedded) board.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div
      class="stage waiting"
      ref={board}
      role="application"
      aria-label={t("Game board, loading")}
      tabIndex={-1}
      data-board
      data-status="loading"
      data-steps={0}
      onKeyDown={earlyKeys.hold}
    >
      <EngineStatus engine={engine} />
    </div>
  );
}
