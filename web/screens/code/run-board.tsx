import { useRef } from "preact/hooks";
import { PATH_COLOURS, paintPath } from "../../board/cues";
import { paintCoordinates } from "../../board/numbers";
import { presentationOf } from "../../painters";
import { t } from "../../runtime/language";
import type { View } from "../../runtime/protocol";
import type { CodeState } from "../../state/code";
import { MapView, undimmed } from "../board-view";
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
  const play = code.replay.value;
  const isPlay = code.task.name === "play";
  const lastPlay = useRef<unknown>(undefined);

  function map() {
    const view = viewOf(code);
    if (!view) return;
    const debug = code.debugger.value;
    const solution = code.solutionPath.value;
    const all = debug?.layers.value ?? [];
    const { answer } = code;
    const layers = layersOverlay(
      all.filter((layer) => debug?.isOn(layer)),
      all,
      code.shown.value?.result.goal ?? null,
      (pen) => {
        if (answer) paintPath(pen, answer, PATH_COLOURS.player, solution ? -0.13 : 0);
        if (solution) paintPath(pen, solution, PATH_COLOURS.agent, 0.13);
      },
    );
    const danger = (solution || !isPlay) && presentationOf(view.game).danger;
    const isAnimated = isPlay && code.replay.value === lastPlay.current;
    lastPlay.current = code.replay.value;
    return { view: undimmed(view), overlays: [danger, layers, paintCoordinates], isAnimated };
  }

  function onKeyDown(event: KeyboardEvent): void {
    const direction = ({ ArrowLeft: -1, ArrowRight: 1 } as const)[event.key];
    if (!direction || event.altKey) return;
    event.preventDefault();
    code.debugger.value?.step(direction);
  }

  return (
    <MapView
      label={t("The run. The left and right arrows step through it.")}
      options={{ still: !isPlay }}
      status={isPlay && play ? play.status.value : code.wholeMap.value ? "playing" : "loading"}
      steps={play?.view.value?.steps ?? 0}
      isBusy={code.queue.isRunning}
      map={map}
      onKeyDown={onKeyDown}
    />
  );
}
