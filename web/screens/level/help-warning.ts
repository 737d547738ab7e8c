import { sentences, t } from "../../runtime/language";
import { peekRecord } from "../../runtime/record";
import type { Play } from "../../state/play";
import type { Puzzle } from "../../state/puzzle";
import type { LevelRoute, Route } from "../../state/route";
import type { Question } from "../../ui/dialog";
import { useApp } from "../context";

/** `warning` says what would mark the play as assisted. */
export const helpWarning = (warning: string, isStrict: boolean, yes = t("Go ahead")): Question => ({
  title: t("This counts as help"),
  text: sentences(
    warning,
    // Translators: "that" is being marked as assisted, and "a play that does" is one that counts.
    isStrict ? t("Here that lasts even after Restart.") : t("Restart begins a play that does."),
  ),
  yes,
});

const REVEALING = {
  lab: { shows: t("The lab shows the whole map."), open: t("Open the lab") },
  edit: { shows: t("The editor shows the whole map."), open: t("Open the editor") },
  code: { shows: t("The task shows the whole map."), open: t("Open the task") },
};

/** What is said of the place, if it shows the whole map. */
function revealingPlace(route: Route) {
  if (route.screen !== "level" || route.mode === "play") return undefined;
  const isProblem = (route.options.task ?? "play") !== "play";
  return route.mode !== "code" || isProblem ? REVEALING[route.mode] : undefined;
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
      sentences(place.shows, t("That marks this play as assisted, so a win will not count.")),
      isStrict,
      place.open,
    );
    confirm(question).then((isYes) => isYes && navigation.go(to));
    return true;
  };
}
