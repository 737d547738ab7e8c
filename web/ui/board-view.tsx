import { effect, type ReadonlySignal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Board, type BoardOptions } from "../board/board";
import type { Engine } from "../runtime/engine";
import { t } from "../runtime/language";
import { Button } from "./button";
import { EngineStatus } from "./status";

const ZOOM_STEP = 1.4;

interface Props {
  engine: Engine;
  label: string;
  options?: BoardOptions;
  status?: string;
  steps?: number;
  /** While this is true the scenery holds still, to leave the processor to a program. */
  isBusy?: ReadonlySignal<boolean>;
  /** Given the board once it exists. Returns a function that disconnects it. */
  connect(board: Board): () => void;
  onBlur?(): void;
  onKeyDown?(event: KeyboardEvent): void;
}

/** A focusable board with its zoom buttons. */
export function BoardView({
  engine,
  label,
  options,
  status,
  steps,
  isBusy,
  connect,
  onKeyDown,
  onBlur,
}: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [board, setBoard] = useState<Board | null>(null);
  useLayoutEffect(() => {
    const created = new Board(canvas.current as HTMLCanvasElement, options);
    created.expectsView = () => engine.isBusy;
    const pacing = effect(() =>
      created.setSceneryAnimated(engine.state.value.phase === "ready" && !isBusy?.value),
    );
    const cleanups = [created.attach(), pacing, connect(created)];
    setBoard(created);
    return () => {
      for (const cleanUp of cleanups) cleanUp();
    };
  }, []);

  function adjust(change: (board: Board) => void): void {
    if (!board) return;
    change(board);
    board.refresh();
  }
  const zoom = (factor: number) => adjust(({ camera }) => camera.zoom(factor));
  const overview = () => adjust(({ camera }) => camera.toggleOverview());

  function press(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey } = event;
    onKeyDown?.(event);
    if (ctrlKey || metaKey) return;
    if (key === "+" || key === "=") zoom(ZOOM_STEP);
    if (key === "-") zoom(1 / ZOOM_STEP);
  }

  return (
    <div class="stage">
      <div
        class="board"
        role="application"
        aria-label={label}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the board is played by keyboard
        tabIndex={0}
        data-board
        data-status={status}
        data-steps={steps}
        onKeyDown={press}
        onBlur={onBlur}
      >
        <canvas ref={canvas} />
      </div>
      <div class="zoom">
        <Button bare name={t("Zoom out")} icon="minus" onPress={() => zoom(1 / ZOOM_STEP)} />
        <Button bare name={t("Zoom in")} icon="plus" onPress={() => zoom(ZOOM_STEP)} />
        <Button bare name={t("Whole map or close-up")} icon="fit" onPress={overview} />
      </div>
      <EngineStatus engine={engine} />
    </div>
  );
}
