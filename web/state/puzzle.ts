import { t } from "../runtime/language";
import type { Catalogue, GameName, LevelEntry, View } from "../runtime/protocol";
import { peekRecord } from "../runtime/record";
import { fingerprint } from "../storage/fingerprint";
import { levelsOf } from "./catalogue";
import { type GeneratorInput, levelRoute, type PuzzleSource, type Route } from "./route";
import type { Services } from "./services";
import { dailyTitle } from "./titles";

/** A level, wherever it came from. */
export interface Puzzle {
  /** The name that its play is saved under. Without one, nothing is saved. */
  key?: string;
  text: string;
  title?: string;
  note?: string;
  /** The opening view, if it is known without asking Python. */
  view?: View;
  /** Its id, if it is one of the site's levels. */
  bundledId?: string;
  /** For an assignment's case that is no level, what is shown in place of the board. */
  valueSource?: string;
  /** Undefined until the engine has been asked, for text that came from outside. */
  isGraph?: boolean;
  /** The pack that it is in, if that is not a campaign. */
  pack?: string | null;
  /** Its id, if it is one of the user's own. */
  ownId?: string;
  /** A record to watch. It always opens as it was sent. Only the viewer's own moves are saved. */
  replay?: string;
  earnsStars?: boolean;
  /** A host hears of the lesson's score, and not of this play's. */
  isInLesson?: boolean;
  generatedFrom?: GeneratorInput;
  /** Where to find it again, if the source that was asked for might give another level next time. */
  permanentSource?: PuzzleSource;
}

/** In place of a game's name, for a graph that is saved among the user's own levels. */
export const GRAPH = "graph";
const DAMAGED = t("This link is damaged or cut off. Ask for it to be sent again.");

export const ownKey = (id: string): string => `own/${id}`;
export const dailyKey = (game: GameName, date: string): string => `daily/${game}/${date}`;
export const randomSeed = (): string => `${Math.floor(Math.random() * 1e6)}`;

/** Rejects with an error that is fit to show. */
export async function loadPuzzle(source: PuzzleSource, services: Services): Promise<Puzzle> {
  const { engine, catalogue, saved } = services;
  switch (source.kind) {
    case "bundled": {
      const puzzle = findBundled(catalogue, source.id);
      if (!puzzle) throw new Error(t("This site has no level called “{id}”.", { id: source.id }));
      return puzzle;
    }
    case "own": {
      const level = saved.ownLevels.get(source.id);
      if (!level)
        throw new Error(
          t("That level is not saved in this browser. Ask its maker for a Share link."),
        );
      const { text, title, game } = level;
      // A graph may also have been typed into a map's editor.
      const isGraph = game === GRAPH || undefined;
      return { key: ownKey(source.id), text, title, ownId: source.id, isGraph };
    }
    case "saved": {
      const text = peekRecord(saved.plays.get(source.key)?.record)?.level;
      if (!text) throw new Error(t("That play is not saved in this browser."));
      return { key: source.key, text };
    }
    case "text":
      return textPuzzle(decode(source.encoded));
    case "link": {
      const { text, replay } = await engine.call("unshare", { fragment: source.fragment });
      if (replay) return { key: `replay/${fingerprint(replay)}`, text, replay };
      return { ...textPuzzle(text), generatedFrom: source.generatedFrom };
    }
    case "daily": {
      const { game, date } = source;
      if (new Date(date).toJSON()?.slice(0, 10) !== date)
        throw new Error(t("“{date}” is not a date.", { date }));
      const title = dailyTitle(date);
      const text = await engine.call("generate", { game, seed: `daily ${date}`, title });
      return { key: dailyKey(game, date), text, title, earnsStars: true };
    }
    case "generated": {
      const { game, preset, seed = randomSeed() } = source;
      const text = await engine.call("generate", { game, preset, seed });
      // A link holds the level itself, so it outlives today's generator.
      const fragment = await engine.call("share", { level: text });
      const generatedFrom = { game, preset, seed: source.seed };
      const permanentSource = { kind: "link", fragment, generatedFrom } as const;
      return { ...textPuzzle(text), generatedFrom, permanentSource };
    }
    case "blank":
      return textPuzzle(await engine.call("blank", { game: source.game }));
    case "damaged":
      throw new Error(DAMAGED);
  }
}

export const bundledPuzzle = ({ id, ...level }: LevelEntry): Puzzle => ({
  ...level,
  key: id,
  bundledId: id,
  earnsStars: true,
});

/** One of the site's levels, or of its assignment's other cases. */
export function findBundled(
  { levels, graphs, assignment }: Catalogue,
  id: string,
): Puzzle | undefined {
  const level = levels.find((each) => each.id === id);
  if (level) return bundledPuzzle(level);
  const graph = graphs.find((each) => each.id === id);
  if (graph) return { ...graph, bundledId: id, isGraph: true };
  const value = assignment?.values.find((each) => each.id === id);
  return (
    value && { text: value.text, title: value.title, bundledId: id, valueSource: value.source }
  );
}

/** A map or a graph. */
export const hasBoard = (puzzle: Puzzle): boolean => puzzle.valueSource === undefined;
export const hasMap = (puzzle: Puzzle): boolean => hasBoard(puzzle) && !puzzle.isGraph;

/** Its key is made from its own text, so its play can overwrite no other. */
export const textPuzzle = (text: string): Puzzle => ({ key: `link/${fingerprint(text)}`, text });

/** Where a win leads on to, if anywhere. */
export function nextPuzzle(
  { generatedFrom, bundledId }: Puzzle,
  catalogue: Catalogue,
  sequence?: "campaign" | "pack",
): { name: string; route: Route } | undefined {
  if (generatedFrom)
    return {
      name: t("New puzzle"),
      route: levelRoute({ kind: "generated", ...generatedFrom, seed: undefined }),
    };
  const entry = catalogue.levels.find(({ id }) => id === bundledId);
  if (!entry || !sequence) return;
  const { game } = entry.view;
  const levels = sequence === "pack" ? catalogue.levels : levelsOf(catalogue, game, entry.pack);
  const following = levels[levels.indexOf(entry) + 1];
  if (following)
    return { name: t("Next level"), route: levelRoute({ kind: "bundled", id: following.id }) };
  if (sequence === "campaign")
    return { name: t("More puzzles"), route: { screen: "picker", game } };
}

function decode(encoded: string): string {
  try {
    return decodeURIComponent(encoded);
  } catch {
    throw new Error(DAMAGED);
  }
}

/** An address for a bundled or a generated level. */
export const sourceOf = ({ bundledId, text }: Puzzle): PuzzleSource =>
  bundledId
    ? { kind: "bundled", id: bundledId }
    : { kind: "text", encoded: encodeURIComponent(text) };
