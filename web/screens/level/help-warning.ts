import { peekRecord } from "../../runtime/record";
import type { Play } from "../../state/play";
import type { Puzzle } from "../../state/puzzle";
import type { LevelRoute, Route } from "../../state/route";
import type { Question } from "../../ui/dialog";
import { useApp } from "../context";

export const helpWarning = (what: string, isStrict: boolean, yes = "Go ahead"): Question => ({
  title: "This counts as help",
  text: `${what} marks this play as assisted, so a win will not count. ${
    isStrict ? "Here that lasts even after Restart." : "Restart begins a play that does."
  }`,
  yes,
});

/** What the place is called, if it shows the whole map. */
function revealingPlace(route: Route): string | undefined {
  if (route.screen !== "level") return undefined;
  const isProblem = (route.options.task ?? "play") !== "play";
  return { lab: "lab", edit: "editor", code: isProblem ? "task" : undefined, play: undefined }[
    route.mode
  ];
}

/** Gives a function that asks before going where help is given. It returns whether it had to ask. */
export function useHelpWarning({ key = "", ownId, replay, isGraph }: Puzzle, play?: Play) {
  const { navigation, saved, confirm, isStrict } = useApp();
  return (to: LevelRoute): boolean => {
    const frame = play?.frame.value;
    const isAssisted = frame?.assisted ?? peekRecord(saved.plays.get(key)?.record)?.assisted;
    const isOver = frame?.view.status === "won" || (frame?.view.status === "lost" && !isStrict);
    const place = !revealingPlace(navigation.displayedRoute.value) && revealingPlace(to);
    if (!place || ownId || replay || isGraph || isAssisted || isOver) return false;
    const question = helpWarning(
      `The ${place} shows the whole map. That`,
      isStrict,
      `Open the ${place}`,
    );
    confirm(question).then((isYes) => isYes && navigation.go(to));
    return true;
  };
}
