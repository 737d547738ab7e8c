import { useRef } from "preact/hooks";
import { t, tc } from "../../runtime/language";
import type { Play } from "../../state/play";
import { SPEEDS } from "../../state/playback";
import { Button, Icon, IconButton, TimelineSlider } from "../../ui/controls";
import { hasDiagonals } from "../../ui/keys";
import { useApp, useSavedWork } from "../context";
import type { Game } from "./rules";
import { isSoundOn, toggleSound } from "./sounds";

const DOUBLE_TAP_MS = 500;

/** A move that is not legal looks it, but can still be pressed, to be told why. */
export function Pad({ play, game }: { play: Play; game: Game }) {
  const legal = play.view.value?.legal ?? [];
  const absent = (play.view.value && game.absentMoves?.(play.view.value)) ?? [];
  const hint = play.frame.value?.hint?.move;
  const last = useRef({ move: "", at: 0 });
  const press = (move: string) => ({
    class: `${legal.includes(move) ? "" : "barred"} ${move === hint ? "hinted" : ""}`,
    onClick({ timeStamp }: MouseEvent): void {
      const isRepeat = last.current.move === move && timeStamp - last.current.at < DOUBLE_TAP_MS;
      last.current = { move, at: timeStamp };
      if (!(isRepeat && game.scarceMoves?.includes(move))) play.move(move);
    },
  });
  const inReadingOrder = [...game.directions].sort(
    ({ offset: a }, { offset: b }) => a[0] - b[0] || a[1] - b[1],
  );
  return (
    <div class="pad">
      <div class={hasDiagonals(game) ? "compass" : "compass arrows"}>
        {inReadingOrder.map(({ word, label, offset }) => (
          <button
            type="button"
            key={word}
            aria-label={label}
            style={{ gridArea: word }}
            {...press(word)}
          >
            <Icon name="arrow" turn={Math.atan2(...offset)} />
          </button>
        ))}
      </div>
      <div class="actions">
        {game.actions
          .filter(({ word }) => !absent.includes(word))
          .map(({ word, label, key }) => (
            <button
              type="button"
              key={word}
              aria-label={label}
              data-key={key === "Space" ? tc("the key", "Space") : key}
              aria-keyshortcuts={key}
              {...press(word)}
            >
              {label}
            </button>
          ))}
      </div>
    </div>
  );
}

export function Tools({ play, game }: { play: Play; game: Game }) {
  const { hidden } = useApp().options;
  useSavedWork(); // Undo also depends on the copy that Restart saves.
  const { canUndo, canRedo, undo, redo } = play;
  const isPlaying = play.view.value?.status === "playing";
  const solving = play.playback.activity.value === "solving";
  return (
    <div class="tools">
      <Button name={t("Undo")} icon="undo" tip={t("Undo (U)")} enabled={canUndo} onPress={undo} />
      <Button name={t("Redo")} icon="redo" tip={t("Redo (Y)")} enabled={canRedo} onPress={redo} />
      <Button name={t("Restart")} icon="restart" onPress={play.restart} />
      {game.danger && (
        <Button
          name={t("Danger")}
          icon="danger"
          tip={t("Show where creatures can reach")}
          pressed={play.showsDanger.value}
          onPress={play.toggleDanger}
        />
      )}
      {!hidden.includes("hint") && (
        <Button
          name={t("Hint")}
          icon="hint"
          tip={t("Hint (H)")}
          enabled={isPlaying}
          onPress={play.hint}
        />
      )}
      {!hidden.includes("solve") && (
        <Button
          name={solving ? t("Pause") : t("Solve")}
          icon={solving ? "pause" : "play"}
          enabled={isPlaying}
          onPress={play.playback.toggleSolve}
        />
      )}
    </div>
  );
}

export function Timeline({ play }: { play: Play }) {
  const { cursor, length } = play.frame.value ?? { cursor: 0, length: 0 };
  const saved = useSavedWork();
  const { playback } = play;
  const isWatching = playback.activity.value === "watching";
  const speed = SPEEDS[playback.speed.value]?.name ?? "";
  function faster(): void {
    playback.speed.value = (playback.speed.value + 1) % SPEEDS.length;
  }
  return (
    <div class="timeline">
      <IconButton
        name={isWatching ? t("Pause") : t("Watch the moves")}
        icon={isWatching ? "pause" : "play"}
        enabled={length > 0}
        onPress={playback.toggleWatch}
      />
      <TimelineSlider
        at={cursor}
        length={length}
        spoken={t("Move {number} of {total}", { number: cursor, total: length })}
        onSeek={(to) => play.seek(to)}
      />
      <button
        type="button"
        class="quiet"
        aria-label={t("Speed {speed}", { speed })}
        title={t("Speed")}
        onClick={faster}
      >
        {speed}
      </button>
      <IconButton
        name={t("Sound")}
        icon={isSoundOn(saved) ? "sound" : "mute"}
        pressed={isSoundOn(saved)}
        onPress={() => toggleSound(saved)}
      />
    </div>
  );
}
