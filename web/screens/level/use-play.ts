import { useLayoutEffect, useMemo } from "preact/hooks";
import { Play } from "../../state/play";
import type { Puzzle } from "../../state/puzzle";
import { useApp } from "../context";

/** A play that lasts as long as the component. */
export function usePlay(puzzle: Puzzle): Play {
  const app = useApp();
  const play = useMemo(() => new Play(puzzle, app), [puzzle]);
  useLayoutEffect(() => {
    const stopListening = app.events.on("aboutToReopen", () => play.close());
    return () => {
      stopListening();
      play.close();
    };
  }, [play]);
  return play;
}
