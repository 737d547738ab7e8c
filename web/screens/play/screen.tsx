import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { prefersReducedMotion } from "../../board/board";
import { gameTheme } from "../../painters";
import { sentences, t } from "../../runtime/language";
import type { Play } from "../../state/play";
import type { Puzzle } from "../../state/puzzle";
import { shownTitle } from "../../state/titles";
import { hasDiagonals } from "../../ui/keys";
import { useApp, usePlay } from "../context";
import { LevelBar } from "../level/bar";
import { CannotOpen } from "../level/cannot-open";
import { PlayBoard } from "./board";
import { Pad, Timeline, Tools } from "./controls";
import { EarlierPlays } from "./earlier-plays";
import { type EarlyKeys, handleKey } from "./input";
import { Outcome } from "./outcome";
import { Announcer, Counters, Message } from "./readouts";
import { gameNamed, Help } from "./rules";

export function PlayScreen({ puzzle, earlyKeys }: { puzzle: Puzzle; earlyKeys: EarlyKeys }) {
  const { catalogue } = useApp();
  const play = usePlay(puzzle);
  useLayoutEffect(() => {
    if (!puzzle.replay || prefersReducedMotion.matches) return;
    play.opened.then(() => {
      if (play.frame.value?.cursor === 0) play.playback.toggleWatch();
    });
  }, [play]);
  if (play.error.value) return <CannotOpen cause={play.error.value} canEdit />;
  const { title: name, text } = play.about.value;
  const title = play.isReplay.value
    ? t("Replay: {title}", { title: shownTitle(name, catalogue) })
    : name;
  const game = play.view.value?.game;
  return (
    <div class="screen" {...gameTheme(game)}>
      <LevelBar mode="play" puzzle={puzzle} title={title} text={text} play={play} game={game} />
      <PlayArea play={play} earlyKeys={earlyKeys} />
    </div>
  );
}

function PlayArea({ play, earlyKeys }: { play: Play; earlyKeys: EarlyKeys }) {
  const { catalogue, options } = useApp();
  const area = useRef<HTMLElement>(null);
  const [wasPositionHidden] = useState(play.isPositionHidden);
  const view = play.view.value;
  const frame = play.frame.value;
  const game = useMemo(() => view && gameNamed(view.game, catalogue), [view?.game]);
  const focusBoard = () =>
    area.current?.querySelector<HTMLElement>("[data-board]")?.focus({ preventScroll: true });
  useLayoutEffect(() => {
    if (!options.isEmbedded || (!earlyKeys.isEmpty && document.hasFocus())) focusBoard();
  }, []);
  useLayoutEffect(() => {
    if (!game) return;
    // Keys that were pressed before a saved position could be seen were not meant for it.
    const events = earlyKeys.take();
    if (!wasPositionHidden)
      for (const event of events) handleKey(event, game, play, options.hidden);
  }, [game]);

  // On the window, since a click on the title, or a button that goes away, leaves no control focused.
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const target = event.target as Element;
      if (options.isEmbedded && !target.matches("[data-board], main, body")) return;
      if (game) handleKey(event, game, play, options.hidden);
      else earlyKeys.hold(event);
    }
    /** After a click on a button or the timeline, the keys should still belong to the game. */
    function onClick({ detail, target }: MouseEvent): void {
      const isControl = (target as Element).closest("button, summary, [type=range]");
      if (!detail || !isControl) return;
      // While a dialog is open the board cannot take the focus, so wait in case this closes it.
      if ((target as Element).closest("dialog")) setTimeout(focusBoard);
      else focusBoard();
    }
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("keydown", onKeyDown, { signal });
    addEventListener("click", onClick, { signal, capture: true });
    addEventListener("cancel", () => setTimeout(focusBoard), { signal, capture: true });
    return () => listening.abort();
  }, [game]);

  return (
    <main class={game && hasDiagonals(game) ? "play diagonal" : "play"} ref={area} tabIndex={-1}>
      {view && game && <Counters view={view} game={game} frame={frame} />}
      <Announcer play={play} />
      <PlayBoard
        play={play}
        label={sentences(
          game ? t("{game} board.", { game: game.title }) : t("Game board."),
          // Translators: I is a key.
          t("Arrows move. I reads out where you are. Shift and arrows explore the map."),
        )}
      />
      {!view && (
        <p class="print-only">{t("Scroll to this puzzle, and let it load, before printing.")}</p>
      )}
      {game && (
        <>
          {play.showsResult.value && frame ? (
            <Outcome play={play} frame={frame} game={game} focusBoard={focusBoard} />
          ) : (
            <>
              <Message play={play} game={game} />
              <Pad play={play} game={game} />
            </>
          )}
          <Tools play={play} game={game} />
          <Timeline play={play} />
          <div class="notes">
            <EarlierPlays play={play} />
            {view && <Help game={game} view={view} />}
          </div>
        </>
      )}
    </main>
  );
}
