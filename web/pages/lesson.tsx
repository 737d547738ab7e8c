// The pages under learn/. Their text is already there: this fills in the places that it leaves.
import { type ComponentChild, render } from "preact";
import { announceEvents } from "../hosts/events";
import { postToHost } from "../hosts/frame";
import { connectScormLesson } from "../hosts/scorm-lesson";
import { connectSplice } from "../hosts/splice";
import type { CourseJson, LessonJson } from "../runtime/protocol";
import { SpareSandbox } from "../runtime/runner";
import { type App, AppContext } from "../screens/context";
import { Backup } from "../screens/home/backup";
import { LessonActivity } from "../screens/lesson/activity";
import { LessonEnding, LessonProgress } from "../screens/lesson/progress";
import { announceLessonWork } from "../state/lesson-work";
import { prepareForOffline } from "./offline";
import { embedPrefix, sitePrefix } from "./page-options";
import { startPage } from "./start";

const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
const contents: LessonJson | CourseJson = JSON.parse(all("#contents")[0]?.textContent ?? "");
const isScorm = "scorm" in document.body.dataset;
const isEmbedded = isScorm || parent !== window;

function fill(app: App, selector: string, contentOf: (index: number) => ComponentChild): void {
  for (const [index, place] of all(selector).entries()) {
    place.replaceChildren();
    render(<AppContext.Provider value={app}>{contentOf(index)}</AppContext.Provider>, place);
  }
}

function showCourse(app: App, { lessons }: CourseJson): void {
  fill(app, ".lessons .done", (index) => {
    const [id = "", scored = []] = lessons[index] ?? [];
    return <LessonProgress id={id} scored={scored} />;
  });
  fill(app, "#ending", () => <Backup />);
}

function showLesson(app: App, lesson: LessonJson): void {
  const spare = new SpareSandbox(app.download);
  fill(app, ".activity", (index) => <LessonActivity lesson={lesson} index={index} spare={spare} />);
  fill(app, "#ending", () => <LessonEnding lesson={lesson} />);
}

function connectHost(app: App, lesson: LessonJson): void {
  if (isScorm) {
    connectScormLesson(app);
  } else {
    connectSplice(app, (change) => change());
    announceEvents(app.events, postToHost);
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
    if ("lessons" in contents) {
      showCourse(app, contents);
    } else {
      if (isEmbedded) connectHost(app, contents);
      showLesson(app, contents);
    }
    return null;
  },
});
