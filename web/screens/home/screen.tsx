import { presentationOf } from "../../painters";
import type { AssignmentInfo, GameInfo } from "../../runtime/protocol";
import { partRoute } from "../../state/assignment";
import { levelsOf } from "../../state/catalogue";
import { earnedStars } from "../../state/progress";
import { levelRoute } from "../../state/route";
import { gameTheme } from "../../ui/game-theme";
import { Icon } from "../../ui/icon";
import { Picture } from "../../ui/picture";
import { useApp, useSavedWork } from "../context";
import { Continue } from "../continue";
import { Backup } from "./backup";
import { More } from "./more";

export function HomeScreen() {
  const { catalogue } = useApp();
  return (
    <div class="home">
      <header>
        <h1>
          Maze<span>work</span>
        </h1>
        <p>Small games about finding the way.</p>
      </header>
      {catalogue.assignment && <AssignmentCard assignment={catalogue.assignment} />}
      <main class="games">
        {catalogue.games.map((game) => (
          <GameCard key={game.name} info={game} />
        ))}
      </main>
      <Continue />
      <More />
      <footer>
        <Backup />
        After three classic exercises in search. <a href="docs/index.html">Manual</a> ·{" "}
        <a href="notices.txt">Licences</a>
      </footer>
    </div>
  );
}

function AssignmentCard({ assignment: { title, file, parts } }: { assignment: AssignmentInfo }) {
  const { navigation } = useApp();
  return (
    <section class="assignment" aria-label="Assignment">
      <h2>{title}</h2>
      <p>Write {file} here, a part at a time. Run all shows your marks on these parts.</p>
      <div class="row">
        {parts.map((part, number) => (
          <a
            key={part.name}
            class={number ? "button" : "button primary"}
            href={navigation.href(partRoute(part))}
          >
            {part.name}
          </a>
        ))}
      </div>
    </section>
  );
}

function GameCard({ info: { name: game, title, home_scene } }: { info: GameInfo }) {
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
        <a class="button primary" href={playHref} aria-label={`Play ${title}`}>
          <Icon name="play" /> Play
        </a>
        <a
          class="button"
          href={navigation.href({ screen: "picker", game })}
          aria-label={`Levels of ${title}`}
        >
          Levels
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
