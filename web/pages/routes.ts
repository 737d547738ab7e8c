// The grammar of the site's addresses. docs/reference.md lists them: they are public.
import type { GameName } from "../runtime/protocol";
import {
  type GeneratorInput,
  levelRoute,
  MODES,
  OPTION_NAMES,
  type PuzzleSource,
  type Route,
} from "../state/route";

const MAP = "#map=";
const PUZZLE_PARAMETERS = ["level", "own", "saved", "daily", "preset", "new", "fresh"];

export function parseRoute(url: URL, games: readonly GameName[]): Route {
  const { searchParams: query, hash } = url;
  const game = games.find((name) => name === query.get("game"));
  const namesPuzzle = /^#(map|s\d)/.test(hash) || PUZZLE_PARAMETERS.some((key) => query.has(key));
  if (!namesPuzzle) return game ? { screen: "picker", game } : { screen: "home" };
  const mode = MODES.find((each) => each === query.get("mode"));
  const options = [...query].filter(([name, value]) => value && OPTION_NAMES.includes(name));
  return levelRoute(parseSource(url, game), mode, Object.fromEntries(options));
}

function parseSource({ searchParams, hash }: URL, game: GameName | undefined): PuzzleSource {
  const { level, own, saved, daily, preset, seed } = Object.fromEntries(searchParams);
  if (hash.startsWith(MAP)) return { kind: "text", encoded: hash.slice(MAP.length) };
  if (/^#s\d+=/.test(hash)) {
    const generatedFrom = game && preset ? { game, preset, seed } : undefined;
    return { kind: "link", fragment: hash, generatedFrom };
  }
  if (level !== undefined) return { kind: "bundled", id: level };
  if (own !== undefined) return { kind: "own", id: own };
  if (saved !== undefined) return { kind: "saved", key: saved };
  if (!game) return { kind: "damaged" };
  if (daily !== undefined) return { kind: "daily", game, date: daily };
  return preset === undefined ? { kind: "blank", game } : { kind: "generated", game, preset, seed };
}

/** The query and the fragment. `kept` are parameters that every link on the page carries along. */
export function formatRoute(route: Route, kept: Record<string, string> = {}): string {
  const [own, hash = ""] = route.screen === "level" ? formatSource(route.source) : [{}];
  const query = new URLSearchParams({ ...own, ...kept });
  if (route.screen === "picker") query.set("game", route.game);
  if (route.screen === "level" && route.mode !== "play") query.set("mode", route.mode);
  if (route.screen === "level")
    for (const option of Object.entries(route.options)) query.set(...option);
  // Slashes stay readable, since level ids have them.
  const search = query.toString().replaceAll("%2F", "/");
  return (search && `?${search}`) + hash;
}

const formatGenerated = ({ game, preset, seed }: GeneratorInput) => ({
  game,
  preset,
  ...(seed && { seed }),
});

function formatSource(source: PuzzleSource): [query: Record<string, string>, hash?: string] {
  switch (source.kind) {
    case "bundled":
      return [{ level: source.id }];
    case "own":
      return [{ own: source.id }];
    case "saved":
      return [{ saved: source.key }];
    case "text":
      return [{}, MAP + source.encoded];
    case "link":
      return [source.generatedFrom ? formatGenerated(source.generatedFrom) : {}, source.fragment];
    case "daily":
      return [{ game: source.game, daily: source.date }];
    case "generated":
      return [formatGenerated(source)];
    case "blank":
      return [{ game: source.game, new: "" }];
    case "damaged":
      return [{}];
  }
}
