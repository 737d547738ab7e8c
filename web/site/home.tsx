import { GAME_NAMES, LOOKS } from "../painters";
import type { GameName } from "../runtime/protocol";
import { Icon } from "../ui/icon";
import { Picture } from "../ui/picture";
import { href } from "./address";
import { type Catalogue, levelsOf } from "./catalogue";

export function Home({ catalogue }: { catalogue: Catalogue }) {
  return (
    <div class="home">
      <header>
        <h1>
          Maze<span>work</span>
        </h1>
        <p>Three small games about finding the way.</p>
      </header>
      <main class="games">
        {GAME_NAMES.map((game) => (
          <GameCard key={game} game={game} catalogue={catalogue} />
        ))}
      </main>
      <footer>
        After three classic exercises in search. <a href="notices.txt">Licences</a>
      </footer>
    </div>
  );
}

function GameCard({ game, catalogue }: { game: GameName; catalogue: Catalogue }) {
  const { title, tagline } = LOOKS[game];
  const levels = levelsOf(catalogue, game);
  const poster = catalogue.posters.find((view) => view.game === game);
  const [first] = levels;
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
        {levels.map((level, index) => (
          <a key={level.id} class="button" href={href({ level: level.id })} title={level.title}>
            {index + 1}
          </a>
        ))}
      </div>
    </section>
  );
}
