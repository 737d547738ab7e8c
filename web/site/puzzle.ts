import type { View } from "../runtime/protocol";
import { fingerprint } from "../storage/store";
import { href } from "./address";
import { type Catalogue, levelsOf } from "./catalogue";

/** A level, wherever it came from. */
export interface Puzzle {
  /** The name that its play is saved under. */
  key: string;
  text: string;
  title?: string;
  note?: string;
  view?: View;
  next?: { href: string; name: string };
}

/** The puzzle that an address names. Throws an error that is fit to show. */
export async function puzzleAt(url: URL, catalogue: Catalogue): Promise<Puzzle> {
  if (url.hash.startsWith("#map=")) {
    const text = decodeLink(url.hash.slice("#map=".length));
    return { key: `link/${fingerprint(text)}`, text };
  }
  const id = url.searchParams.get("level");
  const entry = catalogue.levels.find((each) => each.id === id);
  if (!entry) throw new Error(`This site has no level called “${id}”.`);
  const campaign = levelsOf(catalogue, entry.view.game);
  const next = campaign[campaign.indexOf(entry) + 1];
  return {
    ...entry,
    key: entry.id,
    next: next && { href: href({ level: next.id }), name: "Next level" },
  };
}

function decodeLink(encoded: string): string {
  try {
    return decodeURIComponent(encoded);
  } catch {
    throw new Error("This link is damaged or cut off. Ask for it to be sent again.");
  }
}

export const namesPuzzle = (url: URL): boolean =>
  url.searchParams.has("level") || url.hash.startsWith("#map=");
