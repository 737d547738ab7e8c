import { useLayoutEffect, useMemo } from "preact/hooks";
import { Viewpoint } from "../../board/camera";
import { gameTheme } from "../../painters";
import type { LabState } from "../../state/lab";
import type { Puzzle } from "../../state/puzzle";
import { MODE_OPTIONS, type ModeOptions } from "../../state/route";
import { IconButton } from "../../ui/button";
import { Scrubber } from "../../ui/scrubber";
import { useApp, usePlay } from "../context";
import { LevelBar } from "../level/bar";
import { CannotOpen } from "../level/cannot-open";
import { Aside } from "./aside";
import { LabBoard, useLab } from "./boards";
import { methodName, Queue, Result, Why } from "./report";
import { Settings } from "./settings";

/** Safari refuses an address that changes more often than this. */
const ADDRESS_GAP_MS = 350;

export function LabScreen({ puzzle, options }: { puzzle: Puzzle; options: ModeOptions }) {
  const play = usePlay(puzzle);
  const viewpoint = useMemo(() => new Viewpoint(), []);
  const lab = useLab(play.session, options);
  useAddress(lab, options);
  usePresenting(lab);
  const { stepper } = lab;
  const [experiment, methods, step] = [lab.experiment.value, lab.methods.value, stepper.step.value];
  const game = (experiment ?? puzzle).view?.game;
  const error = play.error.value || lab.error.value;
  if (error) return <CannotOpen cause={error} canEdit />;

  const { title, note } = play.about.value;
  const isPresenting = lab.isPresenting.value;
  const weights = methods.map(({ weight }) => weight);
  const sides = methods.map((method, side) => ({
    method,
    side,
    trace: experiment?.traces[side],
    explanation: lab.explanations.value[side],
  }));
  // A campaign's notes are about playing.
  const showsNote = note && (!puzzle.bundledId || puzzle.pack === "demos");
  function stopPresenting(): void {
    lab.isPresenting.value = false;
  }
  return (
    <div class="screen" {...gameTheme(game)}>
      {!isPresenting && <LevelBar mode="lab" title={title} puzzle={puzzle} game={game} />}
      <main
        class={`lab ${methods.length > 1 ? "comparing" : ""} ${isPresenting ? "presenting" : ""}`}
      >
        <div class="about">
          {isPresenting && (
            <header>
              <h1>{title || "Search lab"}</h1>
              <IconButton name="Stop presenting" icon="close" onPress={stopPresenting} />
            </header>
          )}
          {showsNote && !isPresenting && <p>{note}</p>}
          {experiment?.warnings.map(({ reason }) => (
            <p key={reason} class="bad" role="alert">
              {reason}
            </p>
          ))}
        </div>
        <div class={lab.isDrawing.value ? "boards" : "boards scrolls"}>
          {sides.map(({ side, trace, explanation }) => (
            <div class="side" key={side}>
              <header>
                {experiment && trace && (
                  <>
                    <h2>{methodName(experiment, side, weights)}</h2>
                    <Result experiment={experiment} trace={trace} step={step} />
                  </>
                )}
              </header>
              <LabBoard lab={lab} side={side} viewpoint={viewpoint} />
              {isPresenting && trace && <Why explanation={explanation} trace={trace} step={step} />}
            </div>
          ))}
        </div>
        <Scrubber stepper={stepper} playName="Play" />
        {experiment && !isPresenting && (
          <div class="panels">
            {sides.map(
              ({ method, side, trace, explanation }) =>
                trace && (
                  <section class="report" key={side} aria-label={side ? "Second method" : "Method"}>
                    <Settings
                      experiment={experiment}
                      method={method}
                      trace={trace}
                      status={
                        lab.isEvaluating.value
                          ? "Working it out…"
                          : lab.expressionErrors.value[side]
                      }
                      onChange={(change) =>
                        lab.choose(methods.with(side, { ...method, ...change }))
                      }
                    />
                    <Why explanation={explanation} trace={trace} step={step} />
                    {explanation && <Queue explanation={explanation} trace={trace} />}
                  </section>
                ),
            )}
            <Aside lab={lab} experiment={experiment} />
          </div>
        )}
      </main>
    </div>
  );
}

/** Keeps the address in step with the lab. Code's own settings stay in it. */
function useAddress(lab: LabState, first: ModeOptions): void {
  const { navigation } = useApp();
  useLayoutEffect(() => {
    const others = Object.entries(first).filter(([name]) => !MODE_OPTIONS.lab.includes(name));
    let [timer, isStale] = [0, false];
    function write(): void {
      timer = isStale ? setTimeout(write, ADDRESS_GAP_MS) : 0;
      if (isStale) navigation.setOptions({ ...Object.fromEntries(others), ...lab.options.peek() });
      isStale = false;
    }
    const opening = lab.options.peek();
    const unsubscribe = lab.options.subscribe((options) => {
      isStale = options !== opening;
      if (!timer) write();
    });
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, [lab]);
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
      if (!action || isForButton || event.ctrlKey || event.metaKey || event.altKey) return;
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
