import { effect, type ReadonlySignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Board, type BoardOptions } from "../board/board";
import { bindGestures, type Gestures } from "../board/gestures";
import type { Overlay } from "../board/painter";
import { presentationOf } from "../painters";
import { t } from "../runtime/language";
import type { Cell, View } from "../runtime/protocol";
import { Button } from "../ui/controls";
import { EngineStatus } from "../ui/status";
import { useApp } from "./context";

const ZOOM_STEP = 1.4;

interface BoardProps {
  label: string;
  options?: BoardOptions;
  status?: string;
  steps?: number;
  /** While this is true the scenery holds still, to leave the processor to a program. */
  isBusy?: ReadonlySignal<boolean>;
  /** Given the board once it exists. Returns the functions that disconnect it. */
  connect(board: Board): (() => void)[];
  onBlur?(): void;
  onKeyDown?(event: KeyboardEvent): void;
}

/** A focusable board with its zoom buttons. */
export function BoardView(props: BoardProps) {
  const { label, options, status, steps, isBusy, connect, onKeyDown, onBlur } = props;
  const { engine } = useApp();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [board, setBoard] = useState<Board | null>(null);
  useLayoutEffect(() => {
    const created = new Board(canvas.current as HTMLCanvasElement, options);
    created.expectsView = () => engine.isBusy;
    const pacing = effect(() =>
      created.setSceneryAnimated(engine.state.value.phase === "ready" && !isBusy?.value),
    );
    const cleanups = [created.attach(), pacing, ...connect(created)];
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

interface MarkedMap {
  view: View;
  /** Painted over the map, in this order. */
  overlays?: (Overlay | false | null | undefined)[];
  /** A cell to keep in sight. */
  lookAt?: Cell | null;
  /** Whether the piece travels there from the view before. */
  isAnimated?: boolean;
}

interface MapProps extends Omit<BoardProps, "connect"> {
  /** Called again whenever a signal that it reads changes. With no map, nothing changes. */
  map(): MarkedMap | undefined;
  gestures?: Gestures;
}

/** A board that shows a whole map with marks on it, and is not played. */
export function MapView({ map, gestures = {}, options, ...props }: MapProps) {
  function show(board: Board): void {
    const { view, overlays = [], lookAt, isAnimated } = map() ?? {};
    if (!view) return;
    board.setOverlay((pen, scene) => {
      for (const overlay of overlays) if (overlay) overlay(pen, scene);
    });
    board.show(presentationOf(view.game).painter, view, !isAnimated);
    if (lookAt) board.lookAt(lookAt);
  }
  return (
    <BoardView
      {...props}
      options={{ overview: true, still: true, ...options }}
      connect={(board) => [effect(() => show(board)), bindGestures(board, gestures)]}
    />
  );
}

/** A lost board is dimmed, which would hide what is drawn on it. */
export const undimmed = (view: View): View =>
  view.status === "lost" ? { ...view, status: "playing" } : view;

interface GraphProps {
  /** The engine's own figure. It has escaped every name in it. */
  svg?: string;
  steps?: number;
  /** A node's group has been pressed. */
  onNode?(name: string, group: SVGGElement, event: PointerEvent): void;
  /** Drawn behind it, and seen through its nodes. */
  children?: ComponentChildren;
}

/** A graph, where a board would be. */
export function GraphView({ svg = "", steps, onNode, children }: GraphProps) {
  const { engine } = useApp();
  function onPointerDown(event: PointerEvent): void {
    const group = (event.target as Element).closest<SVGGElement>("[data-node]");
    if (group && event.isPrimary && !event.button) onNode?.(`${group.dataset.node}`, group, event);
  }
  return (
    <div class={onNode ? "stage graph has-handles" : "stage graph"} data-graph data-steps={steps}>
      {children}
      <div onPointerDown={onPointerDown} dangerouslySetInnerHTML={{ __html: svg }} />
      <EngineStatus engine={engine} />
    </div>
  );
}
