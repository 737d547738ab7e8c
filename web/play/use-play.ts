import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Puzzle } from "../site/puzzle";
import { Play } from "./play";

/** A play that lasts as long as the component. */
export function usePlay(puzzle: Puzzle): Play {
  const play = useMemo(() => new Play(puzzle), [puzzle]);
  useLayoutEffect(() => () => play.close(), [play]);
  return play;
}
