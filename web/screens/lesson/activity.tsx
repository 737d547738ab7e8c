import { useState } from "preact/hooks";
import type { LessonJson, Question } from "../../runtime/protocol";
import type { SpareSandbox } from "../../runtime/runner";
import { doneIn, earlierDoneIn, markDone, playKey } from "../../state/lesson-work";
import { Button, Icon } from "../../ui/button";
import { count } from "../../ui/count";
import { useApp, useSavedWork } from "../context";
import { ExportButton, HowToKeep, hasMuchToLose } from "../home/backup";
import { CodeExercise } from "./exercise";
import { Card, Rendered, Reply } from "./parts";
import { PlayByHand } from "./play";
import { SearchByHand } from "./search-by-hand";
import { TapCells } from "./tap-board";
import { WatchSearch } from "./watch";

interface Props {
  lesson: LessonJson;
  index: number;
  spare: SpareSandbox;
}

export function LessonActivity({ lesson, index, spare }: Props) {
  const saved = useSavedWork();
  const activity = lesson.activities[index];
  if (!activity) return null;
  const isDone = doneIn(saved, lesson.id, [activity.id]).length > 0;
  const onDone = () => markDone(saved, lesson.id, activity.id);
  return (
    <Card activity={activity} isDone={isDone}>
      {activity.kind === "question" && (
        <AskQuestion activity={activity} isDone={isDone} onDone={onDone} />
      )}
      {activity.kind === "cells" && (
        <TapCells activity={activity} isDone={isDone} onDone={onDone} />
      )}
      {activity.kind === "play" && (
        <PlayByHand activity={activity} savedAs={playKey(lesson.id, activity.id)} onDone={onDone} />
      )}
      {activity.kind === "code" && (
        <CodeExercise activity={activity} spare={spare} onDone={onDone} />
      )}
      {activity.kind === "search" &&
        (activity.taps ? (
          <SearchByHand activity={activity} onDone={onDone} />
        ) : (
          <WatchSearch activity={activity} />
        ))}
    </Card>
  );
}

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

interface QuestionProps {
  activity: Question;
  isDone: boolean;
  onDone(): void;
}

/** Any answer can be tried, even after the right one, since each has a reply worth reading. */
function AskQuestion({ activity: { id, question, answers }, isDone, onDone }: QuestionProps) {
  const [tried, setTried] = useState<number | null>(null);
  const chosen = tried ?? (isDone ? answers.findIndex(([, isRight]) => isRight) : -1);
  const [, isRight, reply] = answers[chosen] ?? [];
  function choose(index: number): void {
    setTried(index);
    if (answers[index]?.[1]) onDone();
  }
  return (
    <fieldset class="question" aria-labelledby={`ask-${id}`}>
      <div id={`ask-${id}`}>
        <Rendered html={question} />
      </div>
      {answers.map(([answer], index) => (
        <button
          type="button"
          key={answer}
          class={index !== chosen ? "" : isRight ? "right" : "wrong"}
          aria-pressed={index === chosen}
          onClick={() => choose(index)}
        >
          <Rendered as="span" html={answer} />
        </button>
      ))}
      <Reply isRight={isRight}>
        {reply !== undefined && (
          <>
            <b>{isRight ? "Yes." : "Not quite."}</b> <Rendered html={reply} />
          </>
        )}
      </Reply>
    </fieldset>
  );
}
