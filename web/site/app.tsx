import { storageWarning } from "../storage/store";
import { Icon } from "../ui/icon";
import { address } from "./address";
import type { Catalogue } from "./catalogue";
import { Home } from "./home";
import { LevelPage } from "./level-page";
import { Picker } from "./picker";
import { gameOf, namesPuzzle } from "./puzzle";

export function App({ catalogue }: { catalogue: Catalogue }) {
  const url = address.value;
  const game = gameOf(url);
  return (
    <>
      {namesPuzzle(url) ? (
        <LevelPage key={url} url={url} catalogue={catalogue} />
      ) : game ? (
        <Picker game={game} catalogue={catalogue} />
      ) : (
        <Home catalogue={catalogue} />
      )}
      <StorageWarning />
    </>
  );
}

function StorageWarning() {
  if (!storageWarning.value) return null;
  return (
    <div class="toast" role="alert">
      <span>{storageWarning.value}</span>
      <button type="button" class="quiet" aria-label="Dismiss" onClick={dismiss}>
        <Icon name="close" />
      </button>
    </div>
  );
}

function dismiss(): void {
  storageWarning.value = "";
}
