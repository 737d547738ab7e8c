import type { LessonJson } from "../../runtime/protocol";
import { doneIn, earlierDoneIn, markDone } from "../../state/lesson-work";
import { Button, Icon } from "../../ui/button";
import { count } from "../../ui/count";
import { useApp, useSavedWork } from "../context";
import { ExportButton, HowToKeep, hasMuchToLose } from "../home/backup";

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
  const { isEmbedded } = useApp().options;
  const saved = useSavedWork();
  const done = doneIn(saved, id, scored);
  const earlier = earlierDoneIn(saved, id, scored);
  const next = scored.find((each) => !done.includes(each));
  if (!scored.length) return null;
  return (
    <div class="ending">
      <progress aria-label="Progress" max={scored.length} value={done.length} />
      {next ? (
        <span>
          {done.length} of {scored.length} done.{" "}
          <a href={`#do-${next}`}>Go to the first that is left</a>
        </span>
      ) : (
        <b class="good">You have done everything in this lesson.</b>
      )}
      {earlier.length > 0 && (
        <div class="row">
          <p>This browser has {count(earlier.length, "more tick")}, perhaps someone else's.</p>
          <Button
            name="That was my work"
            onPress={() => {
              for (const each of earlier) markDone(saved, id, each);
            }}
          />
        </div>
      )}
      {!isEmbedded && hasMuchToLose(saved) && (
        <div class="row">
          <HowToKeep />
          <ExportButton saved={saved} />
        </div>
      )}
    </div>
  );
}
