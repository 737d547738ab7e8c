import { address } from "./address";
import type { Catalogue } from "./catalogue";
import { Home } from "./home";
import { LevelPage } from "./level-page";
import { Picker } from "./picker";
import { gameOf, namesPuzzle } from "./puzzle";

export function App({ catalogue }: { catalogue: Catalogue }) {
  const url = address.value;
  const game = gameOf(url);
  if (namesPuzzle(url)) return <LevelPage key={url} url={url} catalogue={catalogue} />;
  return game ? <Picker game={game} catalogue={catalogue} /> : <Home catalogue={catalogue} />;
}
