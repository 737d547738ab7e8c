import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Puzzle } from "../site/puzzle";
import { Play } from "./play";

/** A play that lasts as long as the component. */
export function usePlay(puzzle: Puzzle): Play {
  const play = useMemo(() => new Play(puzzle), [puzzle]);
  useLayoutEffect(() => () => play.close(), [play]);
  return play;
}

/** For the modes that lay the whole level open. */
export function useAssistedPlay(puzzle: Puzzle): void {
  const play = usePlay(puzzle);
  useLayoutEffect(() => {
    play.assist();
  }, [play]);
}
