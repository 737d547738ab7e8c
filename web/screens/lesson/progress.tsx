import { t, tn } from "../../runtime/language";
import type { LessonInfo, LessonJson } from "../../runtime/protocol";
import { doneIn, draftsIn, earlierDoneIn, isFinished, markDone } from "../../state/lesson-work";
import { Button, Icon } from "../../ui/controls";
import { useApp, useSavedWork } from "../context";
import { ExportButton, HowToKeep, hasMuchToLose } from "../home/backup";

export function LessonProgress({ lesson }: { lesson: LessonInfo }) {
  const saved = useSavedWork();
  const { id, scored } = lesson;
  const done = doneIn(saved, id, scored).length;
  const drafts = draftsIn(saved, lesson).length;
  if (isFinished(saved, lesson))
    return (
      <span class="good">
        <Icon name="tick" /> {t("Done")}
      </span>
    );
  return (
    <>
      {done > 0 && <span>{t("{done} of {total} done", { done, total: scored.length })}</span>}
      {drafts > 0 && (
        <span class="draft">
          <Icon name="edit" /> {tn("{count} draft", "{count} drafts", drafts)}
        </span>
      )}
    </>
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
      <progress aria-label={t("Progress")} max={scored.length} value={done.length} />
      {next ? (
        <span>
          {t("{done} of {total} done.", { done: done.length, total: scored.length })}{" "}
          <a href={`#do-${next}`}>{t("Go to the first that is left")}</a>
        </span>
      ) : (
        <b class="good">{t("You have done everything in this lesson.")}</b>
      )}
      {earlier.length > 0 && (
        <div class="row">
          <p>
            {tn(
              "This browser has {count} more tick, perhaps someone else's.",
              "This browser has {count} more ticks, perhaps someone else's.",
              earlier.length,
            )}
          </p>
          <Button
            name={t("That was my work")}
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
