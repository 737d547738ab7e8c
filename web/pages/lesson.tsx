// The pages under learn/. Their text is already there: this fills in the places that it leaves.
import { type ComponentChild, render } from "preact";
import { announceEvents } from "../hosts/frame";
import { connectScormLesson } from "../hosts/scorm-lesson";
import { connectSplice } from "../hosts/splice";
import { language } from "../runtime/language";
import type { CourseEndingJson, CourseInfo, CourseJson, LessonJson } from "../runtime/protocol";
import { SpareSandbox } from "../runtime/sandbox-runner";
import { type App, AppContext } from "../screens/context";
import { ReachedButton } from "../screens/course-link";
import { Backup } from "../screens/home/backup";
import { LanguageMenu } from "../screens/language-menu";
import { LessonActivity } from "../screens/lesson/activity";
import { CourseEnding } from "../screens/lesson/course-ending";
import { LessonEnding, LessonProgress } from "../screens/lesson/progress";
import { announceLessonWork, noteLessonOpened } from "../state/lesson-work";
import type { Route } from "../state/route";
import { Picture } from "../ui/picture";
import { withLanguage } from "./language-choice";
import { prepareForOffline } from "./offline";
import { embedPrefix, SITE_ROOT, sitePrefix } from "./page-options";
import { formatRoute } from "./routes";
import { startPage } from "./start";

const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
const contents: LessonJson | CourseJson | CourseEndingJson = JSON.parse(
  all("#contents")[0]?.textContent ?? "",
);
const isScorm = "scorm" in document.body.dataset;
const isEmbedded = isScorm || parent !== window;

function fill(app: App, selector: string, contentOf: (index: number) => ComponentChild): void {
  for (const [index, place] of all(selector).entries()) {
    place.replaceChildren();
    render(<AppContext.Provider value={app}>{contentOf(index)}</AppContext.Provider>, place);
  }
}

function showCourse(app: App, course: CourseInfo, { pictures }: CourseJson): void {
  fill(app, "#reached", () => <ReachedButton course={course} />);
  fill(app, ".lessons .done", (index) => {
    const lesson = course.lessons[index];
    return lesson && <LessonProgress lesson={lesson} />;
  });
  for (const [index, place] of all(".lessons .thumbnail").entries()) {
    const view = pictures[index];
    if (view) render(<Picture view={view} />, place);
  }
  fill(app, "#ending", () => <Backup />);
}

function inSite(place: Route | string): string {
  const path = typeof place === "string" ? place : `index.html${formatRoute(place)}`;
  return withLanguage(new URL(path, SITE_ROOT).href, language).href;
}

function showLesson(app: App, lesson: LessonJson): void {
  const spare = new SpareSandbox(app.download);
  fill(app, ".activity", (index) => <LessonActivity lesson={lesson} index={index} spare={spare} />);
  fill(app, "#ending", () => <LessonEnding lesson={lesson} />);
}

/** Again whenever the page comes back into sight, as after Back or from another tab. */
function rememberLesson({ isVisible, saved }: App, { id }: LessonJson): void {
  isVisible.subscribe((visible) => visible && noteLessonOpened(saved, id));
}

function connectHost(app: App, lesson: LessonJson): void {
  if (isScorm) {
    connectScormLesson(app);
  } else {
    connectSplice(app, (change) => change());
    announceEvents(app.events);
  }
  announceLessonWork(app, lesson);
  // Another page of ours would take the lesson's place in the frame.
  for (const link of all('main a:not([href^="#"])')) link.setAttribute("target", "_blank");
  addEventListener("click", goToPlace);
}

/** A link to a place in the lesson would scroll only the frame, which may be as tall as its text. */
function goToPlace(event: MouseEvent): void {
  const link = (event.target as Element).closest<HTMLAnchorElement>('a[href^="#"]');
  const place = link && document.getElementById(decodeURIComponent(link.hash.slice(1)));
  if (!place) return;
  event.preventDefault();
  place.tabIndex = -1;
  place.focus();
  place.scrollIntoView();
}

const prefix = isEmbedded && "id" in contents ? embedPrefix(`learn/${contents.id}`) : sitePrefix();
startPage({
  options: { isEmbedded, modes: [], hidden: [] },
  storage: isScorm ? { prefix: "" } : { backend: () => localStorage, prefix },
  content(app) {
    if (!isEmbedded) prepareForOffline(app.engine);
    fill(app, "#language", () => <LanguageMenu />);
    const course = app.catalogue.course as CourseInfo;
    if ("pictures" in contents) {
      showCourse(app, course, contents);
    } else if ("sources" in contents) {
      const { sources } = contents;
      fill(app, "#ending", () => (
        <CourseEnding
          course={course}
          sources={sources}
          inSite={inSite}
          leaveFor={(href) => location.assign(href)}
        />
      ));
    } else {
      if (isEmbedded) connectHost(app, contents);
      else rememberLesson(app, contents);
      showLesson(app, contents);
    }
    return null;
  },
});
