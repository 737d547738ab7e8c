import { useEffect } from "preact/hooks";
import { language, sentences, t, tn } from "../../runtime/language";
import type { AssignmentInfo, PartInfo } from "../../runtime/protocol";
import { partRoute } from "../../state/assignment";
import { Icon } from "../../ui/controls";
import { CopyField } from "../../ui/dialog";
import { useApp } from "../context";
import { DownloadWork } from "../download-work";
import { LanguageMenu } from "../language-menu";
import { Backup } from "./backup";
import { GameCard, More } from "./screen";

// British English has no comma before "and".
const AND_LIST = new Intl.ListFormat(language === "en" ? "en-GB" : language);

/** The first page of an assignment's site: the handout, the parts, and how to work elsewhere. */
export function AssignmentScreen({ assignment }: { assignment: AssignmentInfo }) {
  const { catalogue } = useApp();
  const { shown_title: title, points, handout, documents, to_hand_in, parts } = assignment;
  useEffect(() => {
    document.title = `${title} · Mazework`;
  }, [title]);
  const cases = parts.flatMap((part) => part.cases);
  const otherLevels = catalogue.levels.filter(({ id }) => !cases.includes(id));
  const games = catalogue.games.filter(({ name }) =>
    otherLevels.some(({ view }) => view.game === name),
  );
  return (
    <div class="assignment">
      <header>
        <LanguageMenu />
        <h1>{title}</h1>
        <p>
          {sentences(
            tn("{count} point.", "{count} points.", points),
            t("Hand in {files}.", { files: AND_LIST.format(to_hand_in) }),
          )}
        </p>
        {documents.map((path) => (
          <a key={path} class="button" href={path.split("/").map(encodeURIComponent).join("/")}>
            {t("Read {file}", { file: path.split("/").at(-1) ?? path })}
          </a>
        ))}
      </header>
      <main>
        {cases.length > 0 && <Parts assignment={assignment} />}
        {handout && (
          <article
            class="prose"
            aria-label={t("Handout")}
            // It was made from Markdown, in which HTML stays text.
            dangerouslySetInnerHTML={{ __html: handout }}
          />
        )}
        <WorkingLocally assignment={assignment} isOnlyWay={!cases.length} />
      </main>
      {games.length > 0 && (
        <div class="games">
          {games.map((game) => (
            <GameCard key={game.name} info={game} />
          ))}
        </div>
      )}
      <More />
      <footer>
        {cases.length > 0 && <Backup />}
        {t("Made with Mazework.")} <a href="docs/students.html">{t("Manual")}</a> ·{" "}
        <a href="notices.txt">{t("Licences")}</a>
      </footer>
    </div>
  );
}

function Parts({ assignment }: { assignment: AssignmentInfo }) {
  const { parts, points } = assignment;
  const later = +parts.reduce((left, { scheme }) => left - scheme.points, points).toFixed(2);
  return (
    <section class="sheet" aria-label={t("Parts")}>
      <h2>{t("Work here")}</h2>
      <ol class="parts">
        {parts.map((part) => (
          <li key={part.name}>
            <PartLink part={part} />
          </li>
        ))}
      </ol>
      <p class="figure">
        {sentences(
          later > 0 &&
            tn(
              "Cases that you cannot see here are worth {count} more point.",
              "Cases that you cannot see here are worth {count} more points.",
              later,
            ),
          t("Your work is saved in this browser alone. To hand it in, download it."),
        )}
      </p>
      <DownloadWork assignment={assignment} name={t("Download my work")} />
    </section>
  );
}

function PartLink({ part }: { part: PartInfo }) {
  const { navigation } = useApp();
  const { shown_name: name, cases, scheme, task } = part;
  const tests =
    task.name === "check"
      ? tn("{count} check", "{count} checks", cases.length)
      : tn("{count} case", "{count} cases", cases.length);
  const size = cases.length ? tests : t("on your own computer");
  return (
    <a href={cases.length ? navigation.href(partRoute(part)) : undefined}>
      <b>{name}</b>
      <small>
        {tn("{count} point", "{count} points", scheme.points)} · {size}
      </small>
      {cases.length > 0 && <Icon name="on" />}
    </a>
  );
}

function WorkingLocally(props: { assignment: AssignmentInfo; isOnlyWay: boolean }) {
  const { catalogue, navigation } = useApp();
  const { archive, parts } = props.assignment;
  return (
    <section class="sheet" aria-label={t("On your own computer")}>
      <h2>
        {props.isOnlyWay ? t("Work on your own computer") : t("Or work on your own computer")}
      </h2>
      {props.isOnlyWay && parts.length > 0 && (
        <p>
          {t(
            "This page runs only Python. Mazework can build and mark your program where you write it.",
          )}
        </p>
      )}
      <a class={props.isOnlyWay ? "button primary" : "button"} href={archive} download>
        <Icon name="download" /> {t("Starter files (zip)")}
      </a>
      <CopyField
        label={t("Install, with Python 3.11 or newer")}
        text={`pip install ${navigation.url(catalogue.wheel).href}`}
      />
      {parts.length > 0 && (
        <CopyField
          label={t("Mark it, in the unzipped folder")}
          text="mazework grade assignment.toml ."
        />
      )}
    </section>
  );
}
