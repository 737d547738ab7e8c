import { effect } from "@preact/signals";
import type { Board } from "../../board/board";
import { PATH_COLOURS, paintPath } from "../../board/cues";
import { bindGestures } from "../../board/gestures";
import { paintCoordinates } from "../../board/numbers";
import { presentationOf } from "../../painters";
import { t } from "../../runtime/language";
import type { View } from "../../runtime/protocol";
import type { CodeState } from "../../state/code";
import { BoardView } from "../../ui/board-view";
import { useApp } from "../context";
import { layersOverlay } from "./layers-overlay";
import { RunGraph } from "./run-graph";

function viewOf(code: CodeState): View | null {
  if (code.task.name === "play") return code.replay.value?.view.value ?? null;
  // Until Python is here, the level's opening view stands in for the whole map.
  const map = code.wholeMap.value ?? code.puzzle.value.view ?? null;
  return code.shown.value?.result.heat_map?.view ?? map;
}

/** The level at the step that the debugger is on, with the program's variables over it. */
export const RunBoard = ({ code }: { code: CodeState }) =>
  code.puzzle.value.isGraph ? <RunGraph code={code} /> : <RunMap code={code} />;

function RunMap({ code }: { code: CodeState }) {
  const { engine } = useApp();
  const [play, isPlay] = [code.replay.value, code.task.name === "play"];

  function connect(board: Board): () => void {
    let lastPlay: unknown;
    const stopShowing = effect(() => {
      const [view, debug, model] = [viewOf(code), code.debugger.value, code.modelPath.value];
      if (!view) return;
      const { painter, danger } = presentationOf(view.game);
      const all = debug?.layers.value ?? [];
      const { answer } = code;
      const layers = layersOverlay(
        all.filter((layer) => debug?.isOn(layer)),
        all,
        code.shown.value?.result.goal ?? null,
        (pen) => {
          if (answer) paintPath(pen, answer, PATH_COLOURS.player, model ? -0.13 : 0);
          if (model) paintPath(pen, model, PATH_COLOURS.agent, 0.13);
        },
      );
      board.setOverlay((pen, scene) => {
        if (model || !isPlay) danger?.(pen, scene);
        layers(pen, scene);
        paintCoordinates(pen, scene);
      });
      // A lost board is dimmed, which would hide the variables.
      const undimmed = view.status === "lost" ? { ...view, status: "playing" as const } : view;
      board.show(painter, undimmed, !isPlay || code.replay.value !== lastPlay);
      lastPlay = code.replay.value;
    });
    const stopListening = bindGestures(board, {});
    return () => {
      stopShowing();
      stopListening();
    };
  }

  function onKeyDown(event: KeyboardEvent): void {
    const direction = ({ ArrowLeft: -1, ArrowRight: 1 } as const)[event.key];
    if (!direction || event.altKey) return;
    event.preventDefault();
    code.debugger.value?.step(direction);
  }

  return (
    <BoardView
      engine={engine}
      label={t("The run. The left and right arrows step through it.")}
      options={{ overview: true, still: !isPlay }}
      status={isPlay && play ? play.status.value : code.wholeMap.value ? "playing" : "loading"}
      steps={play?.view.value?.steps ?? 0}
      isBusy={code.queue.isRunning}
      connect={connect}
      onKeyDown={onKeyDown}
    />
  );
}
