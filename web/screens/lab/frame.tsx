import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { gameTheme } from "../../painters";
import { t, tc } from "../../runtime/language";
import type { GameName } from "../../runtime/protocol";
import type { LabState } from "../../state/lab";
import type { Puzzle } from "../../state/puzzle";
import { shownTitle } from "../../state/titles";
import { IconButton } from "../../ui/controls";
import { hasModifier } from "../../ui/keys";
import { Scrubber } from "../../ui/scrubber";
import { useApp } from "../context";
import { LevelBar } from "../level/bar";
import { Heading, Queue, Why } from "./report";
import { Settings } from "./settings";

interface Props {
  lab: LabState;
  /** As it now is, for the bar to share. */
  puzzle: Puzzle;
  game?: GameName;
  title: string;
  note?: string;
  /** Classes, for the layout. */
  kind: string;
  board(side: number): ComponentChildren;
  /** Below a side's queue. */
  report?(side: number): ComponentChildren;
  aside: ComponentChildren;
  children?: ComponentChildren;
}

/** The lab, for a map or a graph: one search or two, the timeline, and their settings. */
export function LabFrame(props: Props) {
  const { lab, puzzle, game, title, note, kind, board, report, aside, children } = props;
  const { catalogue } = useApp();
  usePresenting(lab);
  const experiment = lab.experiment.value;
  const isPresenting = lab.isPresenting.value;
  const sides = [...lab.methods.value.keys()];
  function stopPresenting(): void {
    lab.isPresenting.value = false;
  }
  const modes = [sides.length > 1 && "comparing", isPresenting && "presenting"].filter(Boolean);
  return (
    <div class="screen" {...gameTheme(game)}>
      {!isPresenting && <LevelBar mode="lab" title={title} puzzle={puzzle} game={game} />}
      <main class={["lab", kind, ...modes].join(" ")}>
        <div class="about">
          {isPresenting && (
            <header>
              <h1>{title ? shownTitle(title, catalogue) : t("Search lab")}</h1>
              <IconButton name={t("Stop presenting")} icon="close" onPress={stopPresenting} />
            </header>
          )}
          {note && !isPresenting && <p>{note}</p>}
          {experiment?.warnings.map(({ reason }) => (
            <p key={reason} class="bad" role="alert">
              {reason}
            </p>
          ))}
        </div>
        <div class="boards">
          {sides.map((side) => (
            <div class="side" key={side}>
              <Heading lab={lab} side={side} />
              {board(side)}
              {isPresenting && <Why lab={lab} side={side} />}
              {isPresenting && <Queue lab={lab} side={side} />}
            </div>
          ))}
        </div>
        <Scrubber stepper={lab.stepper} playName={tc("animation", "Play")} />
        {(experiment || puzzle.isGraph) && !isPresenting && (
          <div class="panels">
            {sides
              .filter((side) => experiment?.traces[side])
              .map((side) => (
                <section
                  class="report"
                  key={side}
                  aria-label={side ? t("Second method") : t("Method")}
                >
                  <Settings lab={lab} side={side} />
                  <Why lab={lab} side={side} />
                  <Queue lab={lab} side={side} />
                  {report?.(side)}
                </section>
              ))}
            {aside}
          </div>
        )}
        {!isPresenting && children}
      </main>
    </div>
  );
}

const BIG_STEP = 10;

/** While presenting, the arrow keys and a remote's page keys step, and Escape leaves. */
function usePresenting(lab: LabState): void {
  const isPresenting = lab.isPresenting.value;
  useLayoutEffect(() => {
    if (!isPresenting) return;
    const { stepper } = lab;
    const leave = () => {
      lab.isPresenting.value = false;
    };
    function onKeyDown(event: KeyboardEvent): void {
      const by = (steps: number) => () =>
        stepper.seek(stepper.step.value + steps * (event.shiftKey ? BIG_STEP : 1));
      const action = {
        ArrowRight: by(1),
        ArrowDown: by(1),
        PageDown: by(1),
        ArrowLeft: by(-1),
        ArrowUp: by(-1),
        PageUp: by(-1),
        Home: () => stepper.seek(0),
        End: () => stepper.seek(Number.POSITIVE_INFINITY),
        " ": stepper.togglePlay,
        Escape: leave,
      }[event.key];
      const isForButton = event.key === " " && (event.target as Element).matches("button");
      if (event.isComposing) return;
      if (!action || isForButton || hasModifier(event)) return;
      event.preventDefault();
      action();
    }
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("keydown", onKeyDown, { signal });
    document.addEventListener("fullscreenchange", () => document.fullscreenElement || leave(), {
      signal,
    });
    // It is refused without a click, and in most frames. The view then fills the window instead.
    document.documentElement.requestFullscreen?.().catch(() => {});
    return () => {
      listening.abort();
      if (document.fullscreenElement) document.exitFullscreen();
    };
  }, [isPresenting]);
}
