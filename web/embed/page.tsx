import { useLayoutEffect, useState } from "preact/hooks";
import { address } from "../site/address";
import type { Catalogue } from "../site/catalogue";
import { LevelPage } from "../site/level-page";
import { namesPuzzle } from "../site/puzzle";
import { keepSpare, plays, programs } from "../storage/shelves";
import { Problem } from "../ui/problem";
import { speakSplice } from "./splice";

/** The course knows who is signed in, so its copy wins. The browser's may be newer, so it is kept. */
function restoreProgram(game: string, source: string): void {
  const here = programs.get(game)?.source;
  if (here && here !== source) keepSpare(game, here);
  programs.set(game, { source });
}

export function EmbedPage({ catalogue }: { catalogue: Catalogue }) {
  const [restorations, setRestorations] = useState(0);
  useLayoutEffect(() => {
    speakSplice(({ play, program }) => {
      if (typeof play?.record === "string") plays.set(play.key, { record: play.record });
      if (typeof program?.source === "string") restoreProgram(program.game, program.source);
      setRestorations((count) => count + 1);
    });
  }, []);
  const url = address.value;
  if (!namesPuzzle(url)) {
    return (
      <Problem
        title="No puzzle is named"
        cause="Add ?level=ID, or #map= and a level's text, to the address."
      />
    );
  }
  return <LevelPage key={`${restorations} ${url}`} url={url} catalogue={catalogue} />;
}
