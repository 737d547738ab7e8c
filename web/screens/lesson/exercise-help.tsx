import type { CodeActivity, LessonSource } from "../../runtime/protocol";
import { exerciseKey, ownSource } from "../../state/lesson-work";
import { Button } from "../../ui/button";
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
      <summary>Code that you can call</summary>
      {sources.map((each) => {
        const own = ownSource(saved, each);
        const aboutOurs = each.name ? "Ours, until you have written your own." : "Given.";
        return (
          <div key={each.name ?? each.ours}>
            <p class="figure">{own ? "You wrote this." : aboutOurs}</p>
            <Listing source={own ?? each.ours} />
          </div>
        );
      })}
    </details>
  );
}

/** One at a time, and the solution last. */
export function Hints({
  exercise,
  onUseSolution,
}: {
  exercise: CodeActivity;
  onUseSolution(): void;
}) {
  const { hintsShown } = useSavedWork();
  const { id, hints, solution } = exercise;
  const count = hintsShown.get(exerciseKey(id))?.count ?? 0;
  const show = (count: number) => hintsShown.set(exerciseKey(id), { count });
  const helps = hints.length + (solution ? 1 : 0);
  if (!helps) return null;
  const isLast = count >= helps;
  const name = count === hints.length ? "Show the solution" : count ? "Another hint" : "Hint";
  return (
    <div class="hints">
      <div aria-live="polite">
        {hints.slice(0, count).map((hint) => (
          <Rendered key={hint} html={hint} />
        ))}
        {isLast && solution && <Listing source={solution} />}
      </div>
      <div class="row">
        <Button
          name={isLast ? "Hide the help" : name}
          icon="hint"
          onPress={() => show(isLast ? 0 : count + 1)}
        />
        {isLast && solution && <Button name="Put it in the editor" onPress={onUseSolution} />}
      </div>
    </div>
  );
}
