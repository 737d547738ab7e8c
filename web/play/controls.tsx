import { COMPASS, type Point } from "../board/geometry";
import type { Look } from "../painters/look";
import { isOffered } from "../site/setting";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";
import { pointsOf } from "./input";
import { type Play, SPEEDS } from "./play";
import { isSoundOn, toggleSound } from "./sounds";
import { pointName } from "./words";

const keyName = (code: string): string => code.replace("Key", "");

/** A move that is not legal looks it, but can still be pressed, to be told why. */
export function Pad({ play, look }: { play: Play; look: Look }) {
  const legal = play.view.value?.legal ?? [];
  const hint = play.frame.value?.hint;
  const press = (move: string) => ({
    class: `${legal.includes(move) ? "" : "barred"} ${move === hint ? "hinted" : ""}`,
    onClick: () => play.move(move),
  });
  return (
    <div class="pad">
      <div class={look.hasDiagonals ? "compass" : "compass arrows"}>
        {pointsOf(look).map((point) => {
          const { x, y } = COMPASS[point] as Point;
          const name = `Go ${pointName(point)}`;
          return (
            <button
              type="button"
              key={point}
              aria-label={name}
              style={{ gridArea: point }}
              {...press(point)}
            >
              <Icon name="arrow" turn={Math.atan2(y, x)} />
            </button>
          );
        })}
      </div>
      <div class="actions">
        {look.actions.map(({ move, name, key }) => (
          <button
            type="button"
            key={move}
            aria-label={name}
            data-key={keyName(key)}
            aria-keyshortcuts={keyName(key)}
            {...press(move)}
          >
            {name}
          </button>
        ))}
      </div>
    </div>
  );
}

export function Tools({ play, look }: { play: Play; look: Look }) {
  const frame = play.frame.value;
  const isPlaying = play.view.value?.status === "playing";
  const solving = play.solving.value;
  return (
    <div class="tools">
      <Button
        name="Undo"
        icon="undo"
        tip="Undo (U)"
        enabled={!!frame?.cursor}
        onPress={play.undo}
      />
      <Button
        name="Redo"
        icon="redo"
        tip="Redo (Y)"
        enabled={!!frame && frame.cursor < frame.length}
        onPress={play.redo}
      />
      <Button name="Restart" icon="restart" onPress={play.restart} />
      {look.danger && (
        <Button
          name="Danger"
          icon="danger"
          tip="Show where creatures can reach"
          pressed={play.showsDanger.value}
          onPress={play.toggleDanger}
        />
      )}
      {isOffered("hint") && (
        <Button name="Hint" icon="hint" tip="Hint (H)" enabled={isPlaying} onPress={play.hint} />
      )}
      {isOffered("solve") && (
        <Button
          name={solving ? "Pause" : "Solve"}
          icon={solving ? "pause" : "play"}
          enabled={isPlaying}
          onPress={() => play.toggleSolve()}
        />
      )}
    </div>
  );
}

export function Timeline({ play }: { play: Play }) {
  const { cursor, length } = play.frame.value ?? { cursor: 0, length: 0 };
  const speed = SPEEDS[play.speed.value]?.name;
  function faster(): void {
    play.speed.value = (play.speed.value + 1) % SPEEDS.length;
  }
  return (
    <div class="timeline">
      <Button
        bare
        kind="quiet"
        name={play.watching.value ? "Pause" : "Watch the moves"}
        icon={play.watching.value ? "pause" : "play"}
        enabled={length > 0}
        onPress={() => play.toggleWatch()}
      />
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={`Move ${cursor} of ${length}`}
        max={length}
        value={cursor}
        disabled={!length}
        onInput={(event) => play.seek(event.currentTarget.valueAsNumber)}
      />
      <span class="figure" aria-hidden="true">
        {cursor}/{length}
      </span>
      <button
        type="button"
        class="quiet"
        aria-label={`Speed ${speed}`}
        title="Speed"
        onClick={faster}
      >
        {speed}
      </button>
      <Button
        bare
        kind="quiet"
        name="Sound"
        icon={isSoundOn() ? "sound" : "mute"}
        pressed={isSoundOn()}
        onPress={toggleSound}
      />
    </div>
  );
}
