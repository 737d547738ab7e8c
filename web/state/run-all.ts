import type { GameName, PartInfo, TaskJson } from "../runtime/protocol";
import { partOf } from "./assignment";
import { gameInfo, levelsOf } from "./catalogue";
import { bundledPuzzle, type Puzzle, randomSeed, textPuzzle } from "./puzzle";
import type { Services } from "./services";

export interface LevelToRun {
  title: string;
  /** The part of the site's assignment that it counts for. */
  part?: PartInfo;
  load(): Promise<Puzzle>;
}

/**
 * In an assignment, every part's levels. Otherwise the puzzle's pack, then one new level of each
 * preset, which no program can have been fitted to.
 */
export function levelsToRun(
  { catalogue, engine }: Services,
  game: GameName,
  puzzle: Puzzle,
  task: TaskJson,
): LevelToRun[] {
  if (catalogue.assignment && partOf(catalogue, task))
    return catalogue.assignment.parts.flatMap((part) =>
      catalogue.levels
        .filter(({ id }) => part.levels.includes(id))
        .map((entry) => ({ title: entry.title, part, load: async () => bundledPuzzle(entry) })),
    );
  const madeForProblem = catalogue.packs.find(({ problem }) => problem && problem === task.problem);
  const pack = madeForProblem?.name ?? puzzle.pack ?? null;
  // A preset that is named after a pack needs as much of a program as that pack does.
  const packOf = (preset: string) =>
    catalogue.packs.find(({ name }) => name === preset)?.name ?? null;
  const presets = gameInfo(catalogue, game).presets.filter(({ name }) => packOf(name) === pack);
  const seed = randomSeed();
  return [
    ...levelsOf(catalogue, game, pack).map((entry) => ({
      title: entry.title,
      load: async () => bundledPuzzle(entry),
    })),
    ...presets.map(({ name: preset }) => ({
      title: `New: ${preset} ${seed}`,
      load: () =>
        engine
          .call("generate", { game, preset, seed })
          .then(textPuzzle)
          .then((made) => ({ ...made, pack })),
    })),
  ];
}
