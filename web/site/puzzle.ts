import { GAME_NAMES } from "../painters";
import { engine } from "../runtime/engine";
import type { GameName, View } from "../runtime/protocol";
import { fingerprint } from "../storage/fingerprint";
import { ownLevels } from "../storage/shelves";
import { address, href, rename } from "./address";
import { type Catalogue, levelsOf } from "./catalogue";
import { PAGE } from "./setting";

/** A level, wherever it came from. */
export interface Puzzle {
  /** The name that its play is saved under. If it is empty, nothing is saved. */
  key: string;
  text: string;
  title?: string;
  note?: string;
  view?: View;
  /** The id of one of the user's own levels. */
  own?: string;
  /** A record to watch. */
  replay?: string;
  earnsStars?: boolean;
  next?: { href: string; name: string };
}

const SHARED = /^#s\d+=/;
const DAMAGED = "This link is damaged or cut off. Ask for it to be sent again.";

export const gameOf = (url: URL): GameName | undefined =>
  GAME_NAMES.find((name) => name === url.searchParams.get("game"));

export const namesPuzzle = ({ hash, searchParams }: URL): boolean =>
  /^#(map|s\d)/.test(hash) ||
  ["level", "own", "daily", "preset", "new"].some((key) => searchParams.has(key));

export const ownKey = (id: string): string => `own/${id}`;
export const dailyKey = (game: GameName, date: string): string => `daily/${game}/${date}`;

/** The puzzle that an address names. Throws an error that is fit to show. */
export async function puzzleAt(url: URL, catalogue: Catalogue): Promise<Puzzle> {
  const { level, own, daily, preset, seed } = Object.fromEntries(url.searchParams);
  const game = gameOf(url);
  const next = game && preset ? { href: href({ game, preset }), name: "New puzzle" } : undefined;
  if (url.hash.startsWith("#map=")) return linked(decodeMap(url.hash));
  if (SHARED.test(url.hash)) return { ...(await shared(url.hash)), next };
  if (level !== undefined) return bundled(level, catalogue);
  if (own !== undefined) return ownLevel(own);
  if (!game) throw new Error(DAMAGED);
  if (daily !== undefined) {
    if (new Date(daily).toJSON()?.slice(0, 10) !== daily)
      throw new Error(`“${daily}” is not a date.`);
    const title = `Daily ${daily}`;
    const text = await engine.call("generate", { game, seed: `daily ${daily}`, title });
    return { key: dailyKey(game, daily), text, title, earnsStars: true };
  }
  if (preset === undefined) return linked(await engine.call("blank", { game }));
  const text = await engine.call("generate", { game, preset, seed: seed ?? freshSeed() });
  // The address is given the level itself, so that it outlives today's generator.
  const fragment = await engine.call("share", { level: text });
  if (address.value === url) rename(url.pathname + url.search + fragment);
  return { ...linked(text), next };
}

const freshSeed = () => `${Math.floor(Math.random() * 1e6)}`;

/** Saved under a name made from the link's own content, so it can overwrite nothing else. */
const linked = (text: string): Puzzle => ({ key: `link/${fingerprint(text)}`, text });

async function shared(fragment: string): Promise<Puzzle> {
  const { text, replay } = await engine.call("unshare", { fragment });
  return replay ? { key: `replay/${fingerprint(replay)}`, text, replay } : linked(text);
}

function decodeMap(hash: string): string {
  try {
    return decodeURIComponent(hash.slice("#map=".length));
  } catch {
    throw new Error(DAMAGED);
  }
}

function bundled(id: string, catalogue: Catalogue): Puzzle {
  const entry = catalogue.levels.find((each) => each.id === id);
  if (!entry) throw new Error(`This site has no level called “${id}”.`);
  const { game } = entry.view;
  const campaign = PAGE === "scorm" ? catalogue.levels : levelsOf(catalogue, game);
  const following = campaign[campaign.indexOf(entry) + 1];
  const next = following
    ? { href: href({ level: following.id }), name: "Next level" }
    : { href: href({ game }), name: "More puzzles" };
  const leadsOn = PAGE === "site" || (PAGE === "scorm" && following);
  return { ...entry, key: id, earnsStars: true, next: leadsOn ? next : undefined };
}

function ownLevel(id: string): Puzzle {
  const saved = ownLevels.get(id);
  if (!saved)
    throw new Error("That level is not saved in this browser. Ask its maker for a Share link.");
  return { key: ownKey(id), text: saved.text, title: saved.title, own: id };
}
