import type { LessonJson } from "../../runtime/protocol";
import { doneIn } from "../../state/lesson-work";
import { Icon } from "../../ui/icon";
import { useSavedWork } from "../context";

export function LessonProgress({ id, scored }: { id: string; scored: string[] }) {
  const done = doneIn(useSavedWork(), id, scored).length;
  if (!done) return null;
  if (done < scored.length) return <>{`${done} of ${scored.length} done`}</>;
  return (
    <span class="good">
      <Icon name="tick" /> Done
    </span>
  );
}

export function LessonEnding({ lesson: { id, scored } }: { lesson: LessonJson }) {
  const done = doneIn(useSavedWork(), id, scored);
  const next = scored.find((each) => !done.includes(each));
  if (!scored.length) return null;
  return (
    <p class="ending">
      <progress aria-label="Progress" max={scored.length} value={done.length} />
      {next ? (
        <span>
          {done.length} of {scored.length} done.{" "}
          <a href={`#do-${next}`}>Go to the first that is left</a>
        </span>
      ) : (
        <b class="good">You have done everything in this lesson.</b>
      )}
    </p>
  );
}
