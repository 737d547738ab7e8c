import type { ComponentChildren } from "preact";
import { gameTheme, presentationOf } from "../../painters";
import { t, tc } from "../../runtime/language";
import type { GameInfo } from "../../runtime/protocol";
import { hidesAnswers } from "../../state/assignment";
import { labRoute, levelsOf } from "../../state/catalogue";
import { levelRoute } from "../../state/route";
import { earnedStars } from "../../state/scoring";
import { Icon, type IconName } from "../../ui/controls";
import { Picture } from "../../ui/picture";
import { useApp, useSavedWork } from "../context";
import { CourseCard } from "../course-link";
import { LanguageMenu } from "../language-menu";
import { Continue } from "../saved-lists";
import { Backup } from "./backup";

export function HomeScreen() {
  const { catalogue } = useApp();
  return (
    <div class="home">
      <header>
        <h1 translate={false}>
          Maze<span>work</span>
        </h1>
        <p>{t("Small games about finding the way.")}</p>
        <LanguageMenu />
      </header>
      <main class="games">
        {catalogue.games.map((game) => (
          <GameCard key={game.name} info={game} />
        ))}
      </main>
      <More>
        <Continue />
      </More>
      <footer>
        <Backup />
        {t("After three classic exercises in search.")} <a href="docs/index.html">{t("Manual")}</a>{" "}
        · <a href="notices.txt">{t("Licences")}</a>
      </footer>
    </div>
  );
}

export function GameCard({ info: { name: game, title, home_scene } }: { info: GameInfo }) {
  const { catalogue, navigation } = useApp();
  const { bests } = useSavedWork();
  const { tagline } = presentationOf(game);
  const levels = levelsOf(catalogue, game);
  const first = levels.find(({ id }) => !bests.get(id)) ?? levels[0];
  const ofGame = catalogue.levels.filter(({ view }) => view.game === game);
  const stars = ofGame.reduce((sum, { id }) => sum + earnedStars(bests.get(id)), 0);
  if (!first) return null;
  const playHref = navigation.href(levelRoute({ kind: "bundled", id: first.id }));
  return (
    <section class="game-card" {...gameTheme(game)}>
      <a href={playHref} aria-label={title} tabIndex={-1}>
        <Picture view={home_scene} />
      </a>
      <h2>{title}</h2>
      <p>{tagline}</p>
      <div class="row">
        <a class="button primary" href={playHref} aria-label={t("Play {game}", { game: title })}>
          <Icon name="play" /> {tc("mode", "Play")}
        </a>
        <a
          class="button"
          href={navigation.href({ screen: "picker", game })}
          aria-label={t("Levels of {game}", { game: title })}
        >
          {t("Levels")}
          {stars > 0 && (
            <span class="stars">
              <Icon name="star" /> {stars}
            </span>
          )}
        </a>
      </div>
    </section>
  );
}

/** What the site has besides the games. The `children` go after the course. */
export function More({ children }: { children?: ComponentChildren }) {
  const { catalogue, navigation } = useApp();
  const lab = !hidesAnswers(catalogue) && labRoute(catalogue);
  return (
    <nav class="more" aria-label={t("Besides the games")}>
      {catalogue.course && <CourseCard course={catalogue.course} />}
      {children}
      {lab && (
        <Card icon="lab" title={t("The search lab")} href={navigation.href(lab)}>
          {t(
            "Watch breadth-first search, Dijkstra and A* side by side, on a map or a graph of your own.",
          )}
        </Card>
      )}
      {!catalogue.assignment && (
        <Card icon="edit" title={t("For teachers")} href="docs/teachers.html">
          {t("Put a puzzle or a lesson in your course page, set an assignment, and mark a class.")}
        </Card>
      )}
    </nav>
  );
}

const Card = (props: { icon: IconName; title: string; href: string; children: string }) => (
  <a href={props.href}>
    <Icon name={props.icon} />
    <b>{props.title}</b>
    <span>{props.children}</span>
  </a>
);
