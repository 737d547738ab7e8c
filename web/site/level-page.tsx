import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { prefersStillness } from "../board/board";
import { EarlyKeys } from "../play/early-keys";
import { PlayScreen } from "../play/screen";
import { usePlay } from "../play/use-play";
import { EngineStatus } from "../ui/engine-status";
import { usePromise } from "../ui/use-promise";
import type { Catalogue } from "./catalogue";
import { LevelBar, Unopened } from "./level-bar";
import { type Puzzle, puzzleAt } from "./puzzle";
import { IS_GUEST } from "./setting";

/** One level, in the mode that the address asks for. Modes other than play load when needed. */
export function LevelPage({ url, catalogue }: { url: URL; catalogue: Catalogue }) {
  const mode = url.searchParams.get("mode");
  const [earlyKeys] = useState(() => new EarlyKeys());
  const screen = usePromise(async () => {
    const puzzle = await puzzleAt(url, catalogue);
    if (mode === "edit" && !IS_GUEST) {
      const { EditMode } = await import("../editor/screen");
      return <EditMode puzzle={puzzle} />;
    }
    if (mode === "lab") {
      const { LabMode } = await import("../lab/screen");
      return <LabMode puzzle={puzzle} />;
    }
    if (mode === "code") {
      const { CodeMode } = await import("../code/screen");
      return <CodeMode puzzle={puzzle} catalogue={catalogue} />;
    }
    return <PlayMode {...{ puzzle, earlyKeys }} />;
  });
  if (screen instanceof Error) return <Unopened cause={screen.message} />;
  return screen ?? <WaitingBoard earlyKeys={earlyKeys} />;
}

function WaitingBoard({ earlyKeys }: { earlyKeys: EarlyKeys }) {
  const board = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!IS_GUEST) board.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div
      class="stage waiting"
      ref={board}
      role="application"
      aria-label="Game board, loading"
      tabIndex={-1}
      data-board
      data-status="loading"
      data-steps={0}
      onKeyDown={earlyKeys.hold}
    >
      <EngineStatus />
    </div>
  );
}

function PlayMode({ puzzle, earlyKeys }: { puzzle: Puzzle; earlyKeys: EarlyKeys }) {
  const play = usePlay(puzzle);
  useLayoutEffect(() => {
    if (!puzzle.replay || prefersStillness.matches) return;
    play.opened.then(() => {
      if (play.frame.value?.cursor === 0) play.toggleWatch();
    });
  }, [play]);
  if (play.problem.value) return <Unopened cause={play.problem.value} canEdit />;
  const { title: name, text } = play.about.value;
  const title = puzzle.replay ? `Replay: ${name || "a puzzle"}` : name;
  return (
    <div class="screen" data-game={play.view.value?.game}>
      <LevelBar mode="play" {...{ title, text, play }} game={play.view.value?.game} />
      <PlayScreen {...{ play, earlyKeys }} />
    </div>
  );
}
