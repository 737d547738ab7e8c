import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { LOOKS } from "../painters";
import { IS_GUEST } from "../site/setting";
import { BoardView } from "../ui/board-view";
import { connect } from "./connect";
import { Pad, Timeline, Tools } from "./controls";
import type { EarlyKeys } from "./early-keys";
import { commandOf } from "./input";
import { Outcome } from "./outcome";
import type { Play } from "./play";
import { Announcer, Counters, Message } from "./readouts";
import { Rules } from "./rules";

export function PlayScreen({ play, earlyKeys }: { play: Play; earlyKeys: EarlyKeys }) {
  const screen = useRef<HTMLElement>(null);
  const hasEnded = useSignal(false);
  const showsMap = useSignal(false);
  const [view, frame] = [play.view.value, play.frame.value];
  const look = view && LOOKS[view.game];
  const focusBoard = () =>
    screen.current?.querySelector<HTMLElement>("[data-board]")?.focus({ preventScroll: true });
  useLayoutEffect(() => {
    if (!IS_GUEST || (!earlyKeys.isEmpty && document.hasFocus())) focusBoard();
  }, []);
  useLayoutEffect(() => {
    if (look) for (const event of earlyKeys.take()) commandOf(event, look, play)?.();
  }, [look]);

  function onKeyDown(event: KeyboardEvent): void {
    if (IS_GUEST && !(event.target as Element).matches("[data-board]")) return;
    if (!look) {
      earlyKeys.hold(event);
      return;
    }
    const command = commandOf(event, look, play);
    if (!command) return;
    event.preventDefault();
    command();
  }

  /** After a click on a button, the space bar should still belong to the game. */
  function onClick(event: MouseEvent): void {
    const target = event.target as Element;
    if (event.detail && target.closest("button") && !target.closest("dialog")) focusBoard();
  }

  return (
    <main
      class={look?.hasDiagonals ? "play diagonal" : "play"}
      ref={screen}
      tabIndex={-1}
      onKeyDown={onKeyDown}
      onClick={onClick}
    >
      {view && look && <Counters view={view} look={look} frame={frame} />}
      <Announcer play={play} look={look} />
      <BoardView
        label={`${look?.title ?? "Game"} board. Arrows move. I reads out where you are. Shift and arrows explore the map.`}
        status={play.status.value}
        steps={view?.steps ?? 0}
        connect={(board) => connect(play, board, { hasEnded, showsMap })}
      />
      {look && (
        <>
          {hasEnded.value && frame ? (
            <Outcome {...{ play, frame, look, showsMap, focusBoard }} />
          ) : (
            <>
              <Message play={play} look={look} />
              <Pad play={play} look={look} />
            </>
          )}
          <Tools play={play} look={look} />
          <Timeline play={play} />
          <Rules look={look} />
        </>
      )}
    </main>
  );
}
