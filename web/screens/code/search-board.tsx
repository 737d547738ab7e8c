import { computed, effect } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Board } from "../../board/board";
import { PATH_COLOURS, paintPath } from "../../board/cues";
import { paintCursor } from "../../board/cursor";
import { fill } from "../../board/draw";
import { bindGestures } from "../../board/gestures";
import { presentationOf } from "../../painters";
import type { CodeState } from "../../state/code";
import { Stepper } from "../../state/stepper";
import { BoardView } from "../../ui/board-view";
import { Scrubber } from "../../ui/scrubber";
import { useApp } from "../context";

/** The whole map, with the cells that a search expanded and the way that it answered. */
export function SearchBoard({ code }: { code: CodeState }) {
  const { engine } = useApp();
  const expansions = () => code.shown.value?.result.search?.expansions ?? [];
  const stepper = useMemo(
    () =>
      new Stepper(
        computed(() => expansions().length),
        6,
      ),
    [code],
  );
  useLayoutEffect(() => {
    stepper.seek(Number.POSITIVE_INFINITY);
    return stepper.pause;
  }, [code.shown.value]);

  function connect(board: Board): () => void {
    const showing = effect(() => {
      const [view, model] = [code.wholeMap.value, code.modelPath.value];
      if (!view) return;
      const { painter, danger } = presentationOf(view.game);
      const done = expansions().slice(0, stepper.step.value);
      const shaded = new Path2D();
      for (const [row, col] of done) shaded.rect(col + 0.04, row + 0.04, 0.92, 0.92);
      const answer = stepper.isAtEnd && code.shown.value?.result.path;
      const latest = done.at(-1);
      board.setOverlay((pen, scene) => {
        danger?.(pen, scene);
        fill(pen, shaded, "#2a215066");
        if (answer) paintPath(pen, answer, PATH_COLOURS.player, model ? -0.13 : 0);
        else if (latest) paintCursor(pen, latest);
        if (model) paintPath(pen, model, PATH_COLOURS.agent, 0.13);
      });
      board.show(painter, view, true);
    });
    const listening = bindGestures(board, {});
    return () => [showing, listening].map((each) => each());
  }
  return (
    <>
      <BoardView
        engine={engine}
        label="The whole map."
        options={{ overview: true, still: true }}
        status={code.wholeMap.value ? "playing" : "loading"}
        steps={stepper.step.value}
        connect={connect}
      />
      <Scrubber
        at={stepper.step.value}
        length={stepper.length.value}
        playing={stepper.playing.value}
        onSeek={stepper.seek}
        onToggle={stepper.togglePlay}
      />
    </>
  );
}
