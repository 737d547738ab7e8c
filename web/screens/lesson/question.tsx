import { useState } from "preact/hooks";
import type { Question } from "../../runtime/protocol";
import { Rendered, Reply } from "./parts";

interface Props {
  activity: Question;
  isDone: boolean;
  onDone(): void;
}

/** Any answer can be tried, even after the right one, since each has a reply worth reading. */
export function AskQuestion({ activity: { id, question, answers }, isDone, onDone }: Props) {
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
