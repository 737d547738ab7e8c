import { t } from "../runtime/language";
import type { CourseInfo } from "../runtime/protocol";
import { isFinished, lessonReached } from "../state/lesson-work";
import { Icon } from "../ui/controls";
import { useSavedWork } from "./context";

/** From the course's own folder. */
export const lessonPage = (course: CourseInfo, place: number | "end"): string =>
  `${encodeURIComponent(place === "end" ? course.ending : (course.lessons[place]?.id ?? ""))}.html`;

/** The way into the course from the home page: to its list, or to the lesson reached. */
export function CourseCard({ course }: { course: CourseInfo }) {
  const saved = useSavedWork();
  const reached = lessonReached(saved, course);
  const finished = course.lessons.filter((each) => isFinished(saved, each)).length;
  return (
    <a href={`${course.folder}${reached === null ? "index.html" : lessonPage(course, reached)}`}>
      <Icon name={reached === null ? "code" : "play"} />
      <b>{reached === null ? course.title : describe(course, reached)}</b>
      <span>
        {reached === null ? course.summary : course.title}
        {finished > 0 && (
          <progress aria-label={t("Lessons done")} max={course.lessons.length} value={finished} />
        )}
      </span>
    </a>
  );
}

/** The same, at the top of the list. */
export function ReachedButton({ course }: { course: CourseInfo }) {
  const reached = lessonReached(useSavedWork(), course);
  return (
    <a class="button primary" href={lessonPage(course, reached ?? 0)}>
      <Icon name="play" />
      {reached === null ? t("Begin with lesson 1") : describe(course, reached)}
    </a>
  );
}

const describe = ({ lessons }: CourseInfo, reached: number | "end"): string =>
  reached === "end"
    ? t("You have finished. See where to go next.")
    : t("Continue lesson {number}: {title}", {
        number: reached + 1,
        title: lessons[reached]?.title ?? "",
      });
