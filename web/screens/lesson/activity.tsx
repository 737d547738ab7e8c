import { useState } from "preact/hooks";
import { t, tc } from "../../runtime/language";
import type { LessonJson, Question } from "../../runtime/protocol";
import type { SpareSandbox } from "../../runtime/sandbox-runner";
import { doneIn, markDone, playKey } from "../../state/lesson-work";
import { useSavedWork } from "../context";
import { CodeExercise } from "./exercise";
import { Card, Rendered, Reply } from "./parts";
import { PlayByHand } from "./play";
import { SearchByHand, TapCells } from "./tapping";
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
            <b>{isRight ? tc("an answer", "Right.") : t("Not quite.")}</b> <Rendered html={reply} />
          </>
        )}
      </Reply>
    </fieldset>
  );
}
