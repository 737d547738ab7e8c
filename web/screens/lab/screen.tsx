import { useLayoutEffect, useMemo } from "preact/hooks";
import { Viewpoint } from "../../board/camera";
import { Runner } from "../../runtime/runner";
import { SpareSandbox } from "../../runtime/spare-sandbox";
import { LabState } from "../../state/lab";
import { readLabOptions } from "../../state/lab-options";
import type { Puzzle } from "../../state/puzzle";
import { MODE_OPTIONS, type ModeOptions } from "../../state/route";
import { Button } from "../../ui/button";
import { gameTheme } from "../../ui/game-theme";
import { useApp } from "../context";
import { LevelBar } from "../level/bar";
import { CannotOpen } from "../level/cannot-open";
import { usePlay } from "../level/use-play";
import { Aside } from "./aside";
import { LabBoard } from "./boards";
import { usePresenting } from "./presenting";
import { methodName, Queue, Result, Why } from "./report";
import { LabScrubber } from "./scrubber";
import { Settings } from "./settings";

/** Safari refuses an address that changes more often than this. */
const ADDRESS_GAP_MS = 350;

export function LabScreen({ puzzle, options }: { puzzle: Puzzle; options: ModeOptions }) {
  const { catalogue, download } = useApp();
  const play = usePlay(puzzle);
  const viewpoint = useMemo(() => new Viewpoint(), []);
  const lab = useMemo(
    () =>
      new LabState(
        play.session,
        readLabOptions(options),
        new Runner(new SpareSandbox(download), catalogue.run_seconds),
      ),
    [play],
  );
  useLayoutEffect(() => lab.close, [lab]);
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
      {!isPresenting && <LevelBar mode="lab" {...{ title, puzzle, game }} />}
      <main
        class={`lab ${methods.length > 1 ? "comparing" : ""} ${isPresenting ? "presenting" : ""}`}
      >
        <div class="about">
          {isPresenting && (
            <header>
              <h1>{title || "Search lab"}</h1>
              <Button
                bare
                kind="quiet"
                name="Stop presenting"
                icon="close"
                onPress={stopPresenting}
              />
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
                    <Result {...{ experiment, trace, step }} />
                  </>
                )}
              </header>
              <LabBoard {...{ lab, side, viewpoint }} />
              {isPresenting && trace && <Why {...{ explanation, trace, step }} />}
            </div>
          ))}
        </div>
        <LabScrubber lab={lab} />
        {experiment && !isPresenting && (
          <div class="panels">
            {sides.map(
              ({ method, side, trace, explanation }) =>
                trace && (
                  <section class="report" key={side} aria-label={side ? "Second method" : "Method"}>
                    <Settings
                      {...{ experiment, method, trace }}
                      status={
                        lab.isEvaluating.value
                          ? "Working it out…"
                          : lab.expressionErrors.value[side]
                      }
                      onChange={(change) =>
                        lab.choose(methods.with(side, { ...method, ...change }))
                      }
                    />
                    <Why {...{ explanation, trace, step }} />
                    {explanation && <Queue {...{ explanation, trace }} />}
                  </section>
                ),
            )}
            <Aside {...{ lab, experiment }} />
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
