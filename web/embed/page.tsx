import { useLayoutEffect, useState } from "preact/hooks";
import { address } from "../site/address";
import type { Catalogue } from "../site/catalogue";
import { LevelPage } from "../site/level-page";
import { namesPuzzle } from "../site/puzzle";
import { plays, programs } from "../storage/shelves";
import { Problem } from "../ui/problem";
import { speakSplice } from "./splice";

export function EmbedPage({ catalogue }: { catalogue: Catalogue }) {
  const [restorations, setRestorations] = useState(0);
  useLayoutEffect(() => {
    speakSplice(({ play, program }) => {
      if (typeof play?.record === "string") plays.set(play.key, { record: play.record });
      if (typeof program?.source === "string")
        programs.set(program.game, { source: program.source });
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
