import type { LessonJson } from "../../runtime/protocol";
import type { SpareSandbox } from "../../runtime/spare-sandbox";
import { doneIn, markDone } from "../../state/lesson-work";
import { gameTheme } from "../../ui/game-theme";
import { Icon } from "../../ui/icon";
import { useSavedWork } from "../context";
import { TapCells } from "./cells";
import { CodeExercise } from "./exercise";
import { PlayByHand } from "./play";
import { AskQuestion } from "./question";
import { SearchByHand } from "./search-by-hand";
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
  const map = "map" in activity ? activity.map : "maps" in activity ? activity.maps[0] : undefined;
  return (
    <div class="card" id={`do-${activity.id}`} data-done={isDone} {...gameTheme(map?.view.game)}>
      {isDone && (
        <span class="tick">
          <Icon name="tick" /> Done
        </span>
      )}
      {activity.kind === "question" && <AskQuestion {...{ activity, isDone, onDone }} />}
      {activity.kind === "cells" && <TapCells {...{ activity, isDone, onDone }} />}
      {activity.kind === "play" && <PlayByHand {...{ activity, onDone }} />}
      {activity.kind === "code" && <CodeExercise {...{ activity, spare, onDone }} />}
      {activity.kind === "search" &&
        (activity.taps ? (
          <SearchByHand {...{ activity, onDone }} />
        ) : (
          <WatchSearch activity={activity} />
        ))}
    </div>
  );
}
