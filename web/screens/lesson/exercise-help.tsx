import { t, tc } from "../../runtime/language";
import type { LessonSource } from "../../runtime/protocol";
import type { ExerciseHelp } from "../../state/exercise-help";
import { ownSource } from "../../state/lesson-work";
import { Button } from "../../ui/controls";
import { useSavedWork } from "../context";
import { Rendered } from "./parts";

const Listing = ({ source }: { source: string }) => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
  <pre class="mono" translate={false} tabIndex={0}>
    {source.trimEnd()}
  </pre>
);

export function EarlierCode({ sources }: { sources: LessonSource[] }) {
  const saved = useSavedWork();
  if (!sources.length) return null;
  return (
    <details class="earlier">
      <summary>{t("Code that you can call")}</summary>
      {sources.map((each) => {
        const own = ownSource(saved, each);
        const aboutOurs = each.name
          ? t("Ours, until you have written your own.")
          : tc("code", "Given.");
        return (
          <div key={each.name ?? each.ours}>
            <p class="figure">{own ? t("You wrote this.") : aboutOurs}</p>
            <Listing source={own ?? each.ours} />
          </div>
        );
      })}
    </details>
  );
}

const NEXT_HELP = {
  hint: t("Hint"),
  "another hint": t("Another hint"),
  lines: t("Arrange the lines"),
  solution: t("Show the solution"),
  nothing: t("Hide the help"),
};

/** One at a time, then the solution's lines to arrange, and the solution last. */
export function Hints({ help, onUseSolution }: { help: ExerciseHelp; onUseSolution(): void }) {
  useSavedWork();
  if (!help.hasAny) return null;
  const { shownHints, shownSolution, next } = help;
  return (
    <div class="hints">
      <div aria-live="polite">
        {shownHints.map((hint) => (
          <Rendered key={hint} html={hint} />
        ))}
        {shownSolution && <Listing source={shownSolution} />}
      </div>
      <div class="row">
        <Button name={NEXT_HELP[next]} icon="hint" onPress={help.showNext} />
        {shownSolution && <Button name={t("Put it in the editor")} onPress={onUseSolution} />}
        {help.canReturnToLines && <Button name={NEXT_HELP.lines} onPress={help.openLines} />}
      </div>
    </div>
  );
}
