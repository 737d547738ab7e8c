import { useEffect } from "preact/hooks";
import type { AssignmentInfo, PartInfo } from "../../runtime/protocol";
import { partRoute } from "../../state/assignment";
import { Icon } from "../../ui/button";
import { count } from "../../ui/count";
import { CopyField } from "../../ui/dialog";
import { useApp } from "../context";
import { DownloadWork } from "../download-work";
import { LanguageMenu } from "../language-menu";
import { Backup } from "./backup";
import { GameCard, More } from "./screen";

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
          {count(points, "point")}. Hand in {new Intl.ListFormat("en-GB").format(to_hand_in)}.
        </p>
        {documents.map((path) => (
          <a key={path} class="button" href={path.split("/").map(encodeURIComponent).join("/")}>
            Read {path.split("/").at(-1)}
          </a>
        ))}
      </header>
      <main>
        {cases.length > 0 && <Parts assignment={assignment} />}
        {handout && (
          <article
            class="prose"
            aria-label="Handout"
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
        Made with Mazework. <a href="docs/students.html">Manual</a> ·{" "}
        <a href="notices.txt">Licences</a>
      </footer>
    </div>
  );
}

function Parts({ assignment }: { assignment: AssignmentInfo }) {
  const { parts, points } = assignment;
  const later = +parts.reduce((left, { scheme }) => left - scheme.points, points).toFixed(2);
  return (
    <section class="sheet" aria-label="Parts">
      <h2>Work here</h2>
      <ol class="parts">
        {parts.map((part) => (
          <li key={part.name}>
            <PartLink part={part} />
          </li>
        ))}
      </ol>
      <p class="figure">
        {later > 0 && `Cases that you cannot see here are worth ${count(later, "more point")}. `}
        Your work is saved in this browser alone. To hand it in, download it.
      </p>
      <DownloadWork assignment={assignment} name="Download my work" />
    </section>
  );
}

function PartLink({ part }: { part: PartInfo }) {
  const { navigation } = useApp();
  const { shown_name: name, cases, scheme, task } = part;
  const size = cases.length
    ? count(cases.length, task.name === "check" ? "check" : "case")
    : "on your own computer";
  return (
    <a href={cases.length ? navigation.href(partRoute(part)) : undefined}>
      <b>{name}</b>
      <small>
        {count(scheme.points, "point")} · {size}
      </small>
      {cases.length > 0 && <Icon name="on" />}
    </a>
  );
}

function WorkingLocally(props: { assignment: AssignmentInfo; isOnlyWay: boolean }) {
  const { catalogue, navigation } = useApp();
  const { archive, parts } = props.assignment;
  return (
    <section class="sheet" aria-label="On your own computer">
      <h2>{props.isOnlyWay ? "Work" : "Or work"} on your own computer</h2>
      {props.isOnlyWay && parts.length > 0 && (
        <p>
          This page runs only Python. Mazework can build and mark your program where you write it.
        </p>
      )}
      <a class={props.isOnlyWay ? "button primary" : "button"} href={archive} download>
        <Icon name="download" /> Starter files (zip)
      </a>
      <CopyField
        label="Install, with Python 3.11 or newer"
        text={`pip install ${navigation.url(catalogue.wheel).href}`}
      />
      {parts.length > 0 && (
        <CopyField
          label="Mark it, in the unzipped folder"
          text="mazework grade assignment.toml ."
        />
      )}
    </section>
  );
}
