import { useLayoutEffect } from "preact/hooks";
import type { LabState } from "../../state/lab";
import { hasModifier } from "../../ui/keys";

const BIG_STEP = 10;

/** While presenting, the arrow keys and a remote's page keys step, and Escape leaves. */
export function usePresenting(lab: LabState): void {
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
