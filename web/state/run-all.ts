import { batch, signal } from "@preact/signals";
import type { GameName, PartInfo, TaskJson } from "../runtime/protocol";
import { gameInfo, levelsOf } from "./catalogue";
import type { CodeState } from "./code";
import type { Run } from "./program-jobs";
import { bundledPuzzle, type Puzzle, randomSeed, textPuzzle } from "./puzzle";
import type { Services } from "./services";
import { parOf } from "./solving";
import { partOf } from "./task";

/** Run all: a verdict for each level and, in an assignment, the marks for each part. */
export class RunAll {
  readonly rows = signal<{ title: string; run: Run; par: number | null; part?: PartInfo }[]>([]);
  /** For each part that has been finished. */
  readonly marks = signal(new Map<PartInfo, number>());
  /** How many levels there are to judge. */
  readonly total = signal(0);

  constructor(
    readonly code: CodeState,
    private readonly services: Services,
  ) {}

  start(source: string, game: GameName): void {
    const { code, services } = this;
    const first = code.origin.value?.puzzle ?? code.puzzle.value;
    const levels = levelsToRun(services, game, first, code.task);
    code.startJudging(async (isStopped) => {
      this.reset(levels.length);
      for (const [number, { title, part, load }] of levels.entries()) {
        const [puzzle, task] = [await load(), part?.task ?? code.task];
        if (isStopped()) return;
        const [run, par] = await Promise.all([
          code.jobs.judge({ source, puzzle, task }),
          task.name === "play" ? parOf(services, puzzle.text) : null,
        ]);
        if (isStopped()) return; // A level that was cut short has neither passed nor failed.
        this.rows.value = [...this.rows.value, { title, run, par, part }];
        if (part && part !== levels[number + 1]?.part) await this.markPart(part);
      }
    });
  }

  reset(total = 0): void {
    batch(() => {
      this.rows.value = [];
      this.marks.value = new Map();
      this.total.value = total;
    });
  }

  private async markPart(part: PartInfo): Promise<void> {
    const rows = this.rows.value.filter((row) => row.part === part);
    const credits = rows.map(({ run }) => run.result.credit ?? 0);
    const marks = await this.services.engine.call("part_total", { scheme: part.scheme, credits });
    this.marks.value = new Map([...this.marks.value, [part, marks]]);
  }
}

interface LevelToRun {
  title: string;
  /** The part of the site's assignment that it counts for. */
  part?: PartInfo;
  load(): Promise<Puzzle>;
}

/**
 * In an assignment, every part's levels. Otherwise the puzzle's pack, then one new level of each
 * preset, which no program can have been fitted to.
 */
function levelsToRun(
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
  const generate = (preset: string) => engine.call("generate", { game, preset, seed });
  return [
    ...levelsOf(catalogue, game, pack).map((entry) => ({
      title: entry.title,
      load: async () => bundledPuzzle(entry),
    })),
    ...presets.map(({ name: preset }) => ({
      title: `New: ${preset} ${seed}`,
      load: async () => ({ ...textPuzzle(await generate(preset)), pack }),
    })),
  ];
}
