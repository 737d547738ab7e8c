import { effect } from "@preact/signals";
import type { Board } from "../../board/board";
import { PATH_COLOURS, paintPath } from "../../board/cues";
import { box, fill, label, sprite, stroke } from "../../board/draw";
import { sameCell, within } from "../../board/geometry";
import { bindGestures } from "../../board/gestures";
import type { Overlay } from "../../board/painter";
import { presentationOf } from "../../painters";
import type { RunLog } from "../../runtime/program-run";
import type { CodeState, Run } from "../../state/code";
import type { Play } from "../../state/play";
import { BoardView } from "../../ui/board-view";
import { Scrubber } from "../../ui/scrubber";
import { useApp } from "../context";

/** Those of a run's prints or marks that had been made by the time shown. */
export function soFar<T extends { at: number }>(events: T[], run: Run, cursor: number): T[] {
  return events.filter(({ at }) => at < Math.max(cursor, 1) || cursor === run.log.moves.length);
}

export function Replay({ code }: { code: CodeState }) {
  const { engine } = useApp();
  const play = code.replay.value;
  const { cursor, length } = play.frame.value ?? { cursor: 0, length: 0 };

  function connect(board: Board): () => void {
    let lastPlay: Play | undefined;
    const showing = effect(() => {
      const [current, run] = [code.replay.value, code.shown.value];
      const view = current.view.value;
      if (!view) return;
      const marks = run ? soFar(run.log.marks, run, current.frame.value?.cursor ?? 0) : [];
      const painted = marksOverlay(marks);
      const model = code.modelPath.value;
      board.setOverlay((pen, scene) => {
        painted(pen, scene);
        if (!model) return;
        presentationOf(view.game).danger?.(pen, scene);
        paintPath(pen, model, PATH_COLOURS.agent);
      });
      board.show(presentationOf(view.game).painter, view, current !== lastPlay);
      lastPlay = current;
    });
    const listening = bindGestures(board, {});
    return () => [showing, listening].map((each) => each());
  }

  function onKeyDown(event: KeyboardEvent): void {
    const act = { ArrowLeft: () => play.seek(cursor - 1), ArrowRight: play.redo }[event.key];
    if (!act) return;
    event.preventDefault();
    act();
  }

  return (
    <>
      <BoardView
        engine={engine}
        label="Replay. The left and right arrows step through it."
        options={{ overview: true }}
        status={play.status.value}
        steps={play.view.value?.steps ?? 0}
        isBusy={code.isRunning}
        {...{ connect, onKeyDown }}
      />
      <Scrubber
        at={cursor}
        length={length}
        playing={play.playback.activity.value === "watching"}
        onSeek={play.seek}
        onToggle={play.playback.toggleWatch}
      />
    </>
  );
}

function marksOverlay(marks: RunLog["marks"]): Overlay {
  const latest = [...new Map(marks.map((mark) => [`${mark.cell}`, mark])).values()];
  return (pen, { area, view, scale }) => {
    const shown = latest.filter(
      ({ cell }) => within(area, ...cell) && !sameCell(cell, view.position),
    );
    const patches = new Path2D();
    for (const { cell } of shown)
      patches.addPath(box(cell[1] + 0.14, cell[0] + 0.14, 0.72, 0.72, 0.16));
    fill(pen, patches, "#8a3ffc77");
    stroke(pen, patches, "#8a3ffc", 0.05);
    for (const { cell, label: text } of scale < 14 ? [] : shown) {
      const size = Math.min(48, 120 / text.length);
      if (text)
        sprite(pen, cell[1] + 0.5, cell[0] + 0.5, 1, () => label(pen, text, 0, 0, size, "#fff"));
    }
  };
}
