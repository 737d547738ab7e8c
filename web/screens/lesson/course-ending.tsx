// The course's last page: the learner's code as one file, and where to take it.
import { useState } from "preact/hooks";
import { gameTheme } from "../../painters";
import { list, sentences, t, tc, tn } from "../../runtime/language";
import type { CourseInfo, CourseSource, LevelEntry } from "../../runtime/protocol";
import { findPart, hidesAnswers } from "../../state/assignment";
import { gameInfo, labRoute, levelsOf, taskInfo } from "../../state/catalogue";
import { CourseCode } from "../../state/course-code";
import { levelRoute, type ModeOptions, type Route, readTask } from "../../state/route";
import { programKey, savedProgram } from "../../state/saved-program";
import { Button, Icon } from "../../ui/controls";
import { saveAsFile } from "../../ui/files";
import { Picture } from "../../ui/picture";
import { usePromise } from "../../ui/use-promise";
import { useApp, useSavedWork } from "../context";
import { lessonPage } from "../course-link";

interface Props {
  course: CourseInfo;
  sources: CourseSource[];
  /** The address of one of the site's screens, or of one of its files. */
  inSite(place: Route | string): string;
  leaveFor(href: string): void;
}
type PartProps = Omit<Props, "sources"> & { code: CourseCode };

const FILE_NAME = "my_course.py";

export function CourseEnding({ sources, ...props }: Props) {
  const code = new CourseCode(useSavedWork(), useApp().engine, props.course, sources);
  return (
    <>
      {sources.length > 0 && <YourCode code={code} {...props} />}
      <WhereNext code={code} {...props} />
    </>
  );
}

function YourCode(props: PartProps) {
  const { exercises, passed } = props.code;
  const included = props.code.withHelpers(passed);
  const left = exercises.filter((each) => !passed.includes(each));
  const isOurs = (each: CourseSource) => included.includes(each);
  return (
    <section aria-label={t("Your code")}>
      <h2>{t("Your code")}</h2>
      <p>
        {passed.length
          ? tn(
              "You have passed {passed} of {count} exercise. This file has the code that passed.",
              "You have passed {passed} of {count} exercises. This file has the code that passed.",
              exercises.length,
              { passed: passed.length },
            )
          : t("When an exercise passes, its code is added to a file here, for you to keep.")}
      </p>
      {passed.length > 0 && <WholeFile {...props} />}
      <Exercises {...props} list={left.filter(isOurs)} isOpen>
        {t("Ours stands in for these, because your code can call them")}
      </Exercises>
      <Exercises {...props} list={left.filter((each) => !isOurs(each))}>
        {t("These have not passed yet, so they are not in the file")}
      </Exercises>
    </section>
  );
}

function WholeFile({ code, inSite }: PartProps) {
  const { catalogue, saved } = useApp();
  const [attempt, setAttempt] = useState(0);
  const file = usePromise(
    () => code.wholeFile(`pip install ${inSite(catalogue.wheel)}`),
    [attempt, JSON.stringify(saved.passedPrograms.all())],
  );
  if (!file) return <p role="status">{t("Putting your file together…")}</p>;
  if (file instanceof Error)
    return (
      <div class="row">
        <p class="bad" role="alert">
          {sentences(t("The file could not be put together."), file.message)}
        </p>
        <Button name={t("Try again")} onPress={() => setAttempt(attempt + 1)} />
      </div>
    );
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <pre translate={false} tabIndex={0}>
        {file.text.split(/^/m).map((line, index) => (
          <span
            key={index}
            class={line.startsWith("# ") ? "comment" : undefined}
            style={{ "--depth": `${line.search(/[^ ]/) + 2}ch` }}
          >
            {line}
          </span>
        ))}
      </pre>
      <div class="row">
        <Button
          name={t("Download {file}", { file: FILE_NAME })}
          icon="download"
          kind="primary"
          onPress={() => saveAsFile(FILE_NAME, file.text)}
        />
      </div>
      {file.hasNewNames && (
        <p class="figure">
          {t(
            "Where exercises use the same name, the last keeps it, and the others have their exercise's name added. So each still calls the code that it was written for.",
          )}
        </p>
      )}
    </>
  );
}

function Exercises(
  props: PartProps & { list: CourseSource[]; isOpen?: boolean; children: string },
) {
  if (!props.list.length) return null;
  return (
    <details open={props.isOpen}>
      <summary>{props.children}</summary>
      <ul>
        {props.list.map(({ exercise, functions, lesson }) => (
          <li key={exercise}>
            <a href={`${lessonPage(props.course, lesson)}#do-${exercise}`}>
              {t("{exercise}, in lesson {number}: {title}", {
                exercise: list(functions),
                number: lesson + 1,
                title: props.course.lessons[lesson]?.title ?? "",
              })}
            </a>
          </li>
        ))}
      </ul>
    </details>
  );
}

function WhereNext(props: PartProps) {
  const { catalogue } = useApp();
  const lab = !hidesAnswers(catalogue) && labRoute(catalogue);
  // An assignment's own level would open its own program.
  const firstOf = (levels: LevelEntry[]) => levels.find(({ id }) => !findPart(catalogue, {}, id));
  const campaigns = catalogue.games.flatMap(({ name, title, home_scene }) => {
    const level = firstOf(levelsOf(catalogue, name));
    return level ? [{ title, level, view: home_scene, options: {} }] : [];
  });
  const packs = catalogue.packs.flatMap(({ name, title, problem }) => {
    const levels = catalogue.levels.filter((each) => each.pack === name && !each.lab_options);
    const level = firstOf(levels);
    const options: ModeOptions = problem ? { task: "search", problem } : { task: "search" };
    if (!level) return [];
    const { game, rows } = level.view;
    // A picture of nothing but fog would invite nobody.
    const isFogged = rows.some((row) => row.includes("?"));
    const view = isFogged ? gameInfo(catalogue, game).home_scene : level.view;
    return [{ title, level, view, options }];
  });
  return (
    <>
      {campaigns.length > 0 && (
        <section aria-label={t("The campaigns")}>
          <h2>{t("Take on the campaigns")}</h2>
          <p>{t("Open your solver in a game, and press Run all. How many levels can it win?")}</p>
          <ul class="destinations">
            {campaigns.map((each) => (
              <Destination key={each.title} {...props} {...each} />
            ))}
          </ul>
        </section>
      )}
      {packs.length > 0 && (
        <section aria-label={t("The harder packs")}>
          <h2>{t("Try the harder packs")}</h2>
          <p>{t("One search can be given any of these. Some were built to catch a search out.")}</p>
          <ul class="destinations">
            {packs.map((each) => (
              <Destination key={each.title} {...props} {...each} />
            ))}
          </ul>
        </section>
      )}
      {lab && (
        <section aria-label={t("The search lab")}>
          <h2>{tc("an invitation", "Experiment")}</h2>
          <p>{t("Race two searches side by side, on a map or a graph of your own.")}</p>
          <div class="row">
            <a class="button" href={props.inSite(lab)}>
              <Icon name="lab" /> {t("Open the search lab")}
            </a>
          </div>
        </section>
      )}
    </>
  );
}

interface Place {
  title: string;
  level: LevelEntry;
  view: LevelEntry["view"];
  options: ModeOptions;
}

const REPLACE = {
  title: t("You have another program there"),
  text: t(
    "Your code from the course will take its place. It will be kept under Other copies, above the editor.",
  ),
  yes: t("Open the course's code"),
};

function Destination(props: PartProps & Place) {
  const { code, course, inSite, leaveFor, title, level, view, options } = props;
  const { catalogue, confirm, saved } = useApp();
  const [isOpening, setOpening] = useState(false);
  const { game } = view;
  const task = readTask(options);
  const purpose = task.name === "play" ? game : task.name;
  const own = code.programFor(purpose);
  const taught = code.sources.filter(({ program }) => program?.purpose === purpose);
  const lesson = (own ?? taught.at(task.name === "play" ? -1 : 0))?.lesson;
  const href = inSite(levelRoute({ kind: "bundled", id: level.id }, "code", options));

  async function open(source: CourseSource): Promise<void> {
    const text = await code.programFile(source);
    const starter = taskInfo(catalogue, game, task)?.starter ?? "";
    const program = savedProgram(saved, programKey(game, task), starter);
    if (program.wouldReplaceWork(text) && !(await confirm(REPLACE))) return;
    program.swap(text);
    // Otherwise the store has said why, and holds both programs for as long as this page is open.
    if (saved.store.isSaved) leaveFor(href);
  }
  function press(source: CourseSource): void {
    setOpening(true);
    open(source)
      .catch((error) => saved.store.warn(sentences(t("Your code was not opened."), error.message)))
      .finally(() => setOpening(false));
  }
  return (
    <li {...gameTheme(game)}>
      <a href={href} aria-label={title} tabIndex={-1}>
        <Picture view={view} />
      </a>
      <h3>
        <a href={href}>{title}</a>
      </h3>
      {own ? (
        <>
          <p>{t("Your code is from lesson {number}.", { number: own.lesson + 1 })}</p>
          <Button
            name={t("Open my code")}
            kind="primary"
            enabled={!isOpening}
            onPress={() => press(own)}
          />
        </>
      ) : lesson === undefined ? (
        <a class="button" href={href}>
          {t("Write a solver")}
        </a>
      ) : (
        <>
          <p>{t("You have no code for it yet.")}</p>
          <a class="button" href={lessonPage(course, lesson)}>
            {t("Go to lesson {number}", { number: lesson + 1 })}
          </a>
        </>
      )}
    </li>
  );
}
