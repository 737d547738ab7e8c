import { GAME_NAMES, LOOKS } from "../painters";
import type { GameName } from "../runtime/protocol";
import { bests, earned } from "../storage/progress";
import { revision } from "../storage/store";
import { Icon } from "../ui/icon";
import { Picture } from "../ui/picture";
import { href } from "./address";
import { Backup } from "./backup";
import { type Catalogue, levelsOf } from "./catalogue";

export function Home({ catalogue }: { catalogue: Catalogue }) {
  return (
    <div class="home">
      <header>
        <h1>
          Maze<span>work</span>
        </h1>
        <p>Small games about finding the way.</p>
      </header>
      <main class="games">
        {GAME_NAMES.map((game) => (
          <GameCard key={game} game={game} catalogue={catalogue} />
        ))}
      </main>
      <footer>
        <Backup />
        After three classic exercises in search. <a href="notices.txt">Licences</a>
      </footer>
    </div>
  );
}

function GameCard({ game, catalogue }: { game: GameName; catalogue: Catalogue }) {
  const { title, tagline } = LOOKS[game];
  const levels = levelsOf(catalogue, game);
  revision.value; // Follows progress made in other tabs.
  const poster = catalogue.posters.find((view) => view.game === game);
  const first = levels.find(({ id }) => !bests.get(id)) ?? levels[0];
  const stars = levels.reduce((sum, { id }) => sum + earned(bests.get(id)), 0);
  if (!first) return null;
  return (
    <section class="game-card" data-game={game}>
      <a href={href({ level: first.id })} aria-label={title} tabIndex={-1}>
        {poster && <Picture view={poster} />}
      </a>
      <h2>{title}</h2>
      <p>{tagline}</p>
      <div class="row">
        <a class="button primary" href={href({ level: first.id })} aria-label={`Play ${title}`}>
          <Icon name="play" /> Play
        </a>
        <a class="button" href={href({ game })} aria-label={`Levels of ${title}`}>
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
