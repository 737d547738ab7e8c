import { batch, signal } from "@preact/signals";
import { InputError } from "../runtime/engine";
import { t } from "../runtime/language";
import type { GameName, PartInfo, TaskJson } from "../runtime/protocol";
import { gameInfo, levelsOf } from "./catalogue";
import type { CodeState } from "./code";
import type { Program, Run } from "./program-jobs";
import { bundledPuzzle, findBundled, type Puzzle, randomSeed, textPuzzle } from "./puzzle";
import type { Services } from "./services";
import { parOf } from "./solving";

/** Run all: a verdict for each level and, in an assignment, the marks for each part. */
export class RunAll {
  readonly rows = signal<{ title: string; run: Run; par: number | null; part?: PartInfo }[]>([]);
  /** For each part that has been finished. */
  readonly marks = signal(new Map<PartInfo, number>());
  /** For all those parts together. */
  readonly earned = signal(0);
  /** Why a part could not be marked: a fault of the teacher's. */
  readonly faults = signal(new Map<PartInfo, string>());
  /** How many levels there are to judge. */
  readonly total = signal(0);

  constructor(
    readonly code: CodeState,
    private readonly services: Services,
  ) {}

  /** Runs the level on the board alone, in place of the table. */
  runOne = (): void => {
    if (this.code.run()) this.reset();
  };

  startLevels(program: Program, game?: GameName): void {
    const { code, services } = this;
    const first = code.origin.value?.puzzle ?? code.puzzle.value;
    const levels = game
      ? levelsToRun(services, game, first, code.task)
      : graphsToRun(services, first);
    this.start(program, levels);
  }

  startParts(program: Program, parts: PartInfo[]): void {
    const cases = parts.flatMap((part) =>
      part.cases.map((id) => {
        const puzzle = findBundled(this.services.catalogue, id) as Puzzle;
        return { title: puzzle.title ?? id, part, load: async () => puzzle };
      }),
    );
    this.start(program, cases);
  }

  private reset(total = 0): void {
    batch(() => {
      this.rows.value = [];
      this.marks.value = new Map();
      this.faults.value = new Map();
      this.total.value = total;
    });
  }

  private start(program: Program, levels: LevelToRun[]): void {
    const { code, services } = this;
    code.startJudging(async (isStopped) => {
      this.reset(levels.length);
      for (const [number, { title, part, load }] of levels.entries()) {
        const puzzle = await load();
        const task = part?.task ?? code.task;
        if (isStopped()) return;
        try {
          const [run, par] = await Promise.all([
            code.jobs.judge({ ...program, puzzle, task }),
            task.name === "play" ? parOf(services, puzzle.text) : null,
          ]);
          if (isStopped()) return; // A level that was cut short has neither passed nor failed.
          this.rows.value = [...this.rows.value, { title, run, par, part }];
        } catch (error) {
          if (!(part && error instanceof InputError)) throw error;
          this.faults.value = new Map([...this.faults.value, [part, error.message]]);
          this.total.value--;
        }
        const isPartOver = part && part !== levels[number + 1]?.part;
        if (isPartOver && !this.faults.value.has(part)) await this.markPart(part);
      }
    });
  }

  private async markPart(part: PartInfo): Promise<void> {
    const { engine } = this.services;
    const creditsOf = (each: PartInfo) => ({
      scheme: each.scheme,
      credits: this.rows.value
        .filter((row) => row.part === each)
        .map(({ run }) => run.result.credit ?? 0),
    });
    const parts = [...this.marks.value.keys(), part].map(creditsOf);
    const marks = await engine.call("part_total", creditsOf(part));
    this.earned.value = await engine.call("grand_total", { parts });
    this.marks.value = new Map([...this.marks.value, [part, marks]]);
  }
}

interface LevelToRun {
  title: string;
  /** The part of the site's assignment that it counts for. */
  part?: PartInfo;
  load(): Promise<Puzzle>;
}

const NEW_GRAPHS = 8;

function graphsToRun({ engine }: Services, first: Puzzle): LevelToRun[] {
  const fresh = Array.from({ length: NEW_GRAPHS }, randomSeed).map((seed) => ({
    title: t("New: graph {seed}", { seed }),
    load: async () => ({ text: await engine.call("fresh_graph", { seed }), isGraph: true }),
  }));
  return [{ title: first.title ?? t("This graph"), load: async () => first }, ...fresh];
}

/** The puzzle's pack, then one new level of each preset, which no program can have been fitted to. */
function levelsToRun(
  { catalogue, engine }: Services,
  game: GameName,
  puzzle: Puzzle,
  task: TaskJson,
): LevelToRun[] {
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
    ...presets.map(({ name: preset, label }) => ({
      title: t("New: {difficulty} {seed}", { difficulty: label, seed }),
      load: async () => ({ ...textPuzzle(await generate(preset)), pack }),
    })),
  ];
}
