import { batch, type Signal, signal } from "@preact/signals";
import { prefersStillness } from "../board/board";
import { Play } from "../play/play";
import { engine } from "../runtime/engine";
import type { GameName } from "../runtime/protocol";
import { type Catalogue, levelsOf } from "../site/catalogue";
import { judged } from "../site/happenings";
import type { Puzzle } from "../site/puzzle";
import { type Run, Runner } from "./runner";

const REPLAY_MS = 4000;

export interface Row {
  title: string;
  run: Run;
  par: number | null;
}

/** The state of code mode: what is running, what came of it, and the replay on the board. */
export class Desk {
  readonly play: Signal<Play>;
  readonly shown = signal<Run | null>(null);
  readonly rows = signal<Row[]>([]);
  /** How many levels Run all has to judge. */
  readonly total = signal(0);
  readonly isRunning = signal(false);
  readonly showsModel = signal(false);
  private readonly runner = new Runner();
  private isStopped = false;
  private isClosed = false;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly catalogue: Catalogue,
  ) {
    const { text, title, view } = puzzle;
    this.play = signal(new Play({ key: "", text, title, view }));
    // After the engine, which has the same files to fetch and the same processors to share.
    this.play.value.opened.then(() => {
      if (!this.isClosed && !this.isRunning.value) this.runner.warm();
    });
  }

  run(source: string): Promise<void> {
    return this.whileRunning(async () => {
      const run = await this.runner.run(source, this.puzzle.text);
      const game = this.play.value.view.value?.game ?? "";
      judged.value = { verdict: run.verdict, passed: run.passed, steps: run.steps, game, source };
      if (!this.isClosed) this.show(run);
    });
  }

  /** The campaign, then one new level of each preset, which no program can have been fitted to. */
  runAll(source: string, game: GameName): Promise<void> {
    const seed = `${Math.floor(Math.random() * 1e6)}`;
    const levels = [
      ...levelsOf(this.catalogue, game).map(({ title, text }) => ({
        title,
        text: async () => text,
      })),
      ...this.catalogue.presets[game].map((preset) => ({
        title: `New: ${preset} ${seed}`,
        text: () => engine.call("generate", { game, preset, seed }),
      })),
    ];
    return this.whileRunning(async () => {
      this.total.value = levels.length;
      for (const { title, text } of levels) {
        const level = await text();
        if (this.isStopped) return;
        const [run, par] = await Promise.all([
          this.runner.run(source, level),
          engine.call("par", { level }),
        ]);
        this.rows.value = [...this.rows.value, { title, run, par }];
      }
    });
  }

  stop = () => {
    this.isStopped = true;
    this.runner.stop();
  };

  /** Puts a run on the board, and plays it through to where its verdict was reached. */
  show(run: Run): void {
    this.play.value.close();
    batch(() => {
      this.play.value = new Play({ key: "", text: run.level, replay: run.record });
      this.shown.value = run;
      this.showsModel.value = false;
    });
    if (!prefersStillness.matches) this.play.value.skim(REPLAY_MS);
  }

  close = () => {
    this.isClosed = this.isStopped = true;
    this.runner.close();
    this.play.value.close();
  };

  private async whileRunning(job: () => Promise<void>): Promise<void> {
    if (this.isRunning.value) return;
    this.isStopped = false;
    batch(() => {
      this.isRunning.value = true;
      this.shown.value = null;
      this.rows.value = [];
      this.total.value = 0;
    });
    try {
      await job();
    } finally {
      this.runner.release();
      this.isRunning.value = false;
      if (!this.isClosed) this.runner.warm();
    }
  }
}
