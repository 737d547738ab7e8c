// The things that are done with a student's program: judging it, recording it, looking for failures.
import type { Engine } from "../runtime/engine";
import { sentences, t, tn } from "../runtime/language";
import type { RunLog } from "../runtime/program-run";
import type {
  Catalogue,
  EndingJson,
  FileJson,
  JudgedRun,
  MessageJson,
  ProgramJob,
  TaskJson,
} from "../runtime/protocol";
import type { SandboxRunner } from "../runtime/sandbox-runner";
import { partOf } from "./assignment";
import { Recording } from "./debug/recording";
import { type Puzzle, textPuzzle } from "./puzzle";

/** These jobs keep to limits of their own. This is for one that is stuck inside built-in code. */
const BACKSTOP_SECONDS = 25;
/** A lesson stops an endless loop by counting its passes, so it can wait for a slow phone. */
const LESSON_SECONDS = 30;
/** The verdict waits for a diagnosis, which a program that runs on and on must not hold up. */
const DIAGNOSIS_SECONDS = 8;

export interface Program {
  source: string;
  /** In an assignment, all its files. The first holds `source`. */
  files?: FileJson[];
}

/** The main file is called "", as in a recording. */
export const textOf = ({ source, files }: Program, file: string): string | undefined =>
  file ? files?.find(({ name }) => name === file)?.text : source;

export const isSameProgram = (one: Program, other: Program): boolean =>
  one.source === other.source && JSON.stringify(one.files) === JSON.stringify(other.files);

interface RunInput extends Program {
  puzzle: Puzzle;
  task: TaskJson;
  /** In a lesson, the sources that the program may call. */
  earlier?: string[];
}

export interface Run extends RunInput {
  seed: number;
  lines: string[];
  result: JudgedRun;
  /** It had to be stopped, or it died. Recording it would take seconds, so that waits to be asked for. */
  wasCutShort: boolean;
  /** Its result's line is that of a slip, which may not be where the program stopped. */
  isDiagnosed?: boolean;
}

export class ProgramJobs {
  constructor(
    private readonly engine: Engine,
    private readonly runner: SandboxRunner,
    private readonly catalogue: Catalogue,
  ) {}

  async judge(input: RunInput, seed?: number): Promise<Run> {
    const { puzzle, task } = input;
    const part = partOf(this.catalogue, task);
    const seconds = input.earlier ? LESSON_SECONDS : part?.seconds;
    const scheme = part?.cases.includes(puzzle.bundledId ?? "") ? part.scheme : null;
    // The grader's seed is 0, and a program that uses chance must earn the same here.
    const run = { ...input, seed: seed ?? (part ? 0 : Math.floor(Math.random() * 1e9)) };
    const { log, end } = await this.runner.run(this.job("judge", run), seconds);
    const { lines } = log;
    let { output } = log;
    for (const [english, text] of await this.translations(log.messages)) {
      output = output.replace(english, () => text);
    }
    const ended = { level: puzzle.text, task, lines, output, end: { ...end, seconds }, scheme };
    const result = await this.engine.call("verdict", ended);
    return { ...run, lines, result, wasCutShort: !!end.cause || result.verdict === "timeout" };
  }

  /** Why a lesson's run failed, if that can be found. Give `ours` if it passed with that code. */
  async diagnose(run: Run, maps: Puzzle[], ours?: string[]): Promise<EndingJson | null> {
    const { source, task, earlier = [] } = run;
    const levels = maps.map(({ text }) => text);
    const failed = maps.indexOf(run.puzzle);
    const { verdict, reason, code, fields } = run.result;
    const failure = { failed, verdict, reason: { reason, code, fields } };
    const job = { source, task, earlier, ours, levels, ...failure };
    const { end } = await this.runner.run({ kind: "diagnose", ...job }, DIAGNOSIS_SECONDS);
    if (end.cause || !end.stated) return null;
    const [translated] = await this.engine.call("translate", { stated: [end.stated] });
    return { ...end.stated, reason: translated as string };
  }

  /** A second run, so that recording cannot change a verdict. `moves` are those that it made. */
  async record(run: Run): Promise<{ recording: Recording; remark: string; moves: string[] }> {
    const job = { ...this.job("record", run), states: run.result.states_to_record };
    const { log, end } = await this.runner.run(job, BACKSTOP_SECONDS);
    const texts = await this.translations(log.messages);
    for (const { values, events } of texts.size ? log.chunks : []) {
      for (const value of values) value[1] = texts.get(value[1]) ?? value[1];
      for (const event of events) event[2] = texts.get(event[2]) ?? event[2];
    }
    const recording = new Recording(log.chunks);
    const moves = recording.eventsOf("move").map(([, , word]) => word);
    if (recording.lastStep < 0) {
      const remark = end.cause
        ? t("This run could not be recorded. That does not change its verdict.")
        : t("No line of the program ran, so there is nothing to step through.");
      return { recording, moves, remark };
    }
    const isWhole = !end.cause && !log.isCutShort;
    const getsSameQuestions = !["heuristic", "model"].includes(run.task.name);
    const isComparable = isWhole && run.result.verdict !== "timeout" && getsSameQuestions;
    const skipped = recording.eventsOf("gap")[0]?.[3][0];
    const remarks = [
      !!skipped &&
        tn(
          "The run is long: {count} step in the middle was not recorded.",
          "The run is long: {count} steps in the middle were not recorded.",
          skipped,
        ),
      !isWhole && t("The recording stops before the program did."),
      isComparable &&
        `${log.lines}` !== `${run.lines}` &&
        t("The program did not do the same when it was run again to be recorded."),
      run.task.name === "heuristic" && t("Only the calls for the state in question are recorded."),
    ];
    return { recording, moves, remark: sentences(...remarks) };
  }

  /** A failing run on a smaller level or, if `run` passed, on any. Null if none was found. */
  async findFailure(
    run: Run,
    isStopped: () => boolean,
  ): Promise<{ found: Run | null; log: RunLog }> {
    const { passed, way_of_failing } = run.result;
    const job = this.job(passed ? "break" : "shrink", run);
    const { log } = await this.runner.run(job, BACKSTOP_SECONDS);
    for (const text of log.failing) {
      if (isStopped()) break;
      const puzzle = { ...textPuzzle(text), isGraph: run.puzzle.isGraph };
      const found = await this.judge({ ...run, puzzle }, run.seed);
      const isWanted = passed
        ? !found.result.passed
        : found.result.way_of_failing === way_of_failing;
      if (isWanted && !isStopped()) return { found, log };
    }
    return { found: null, log };
  }

  /** The sandbox has only English. This gives each of its sentences in the page's language. */
  private async translations(stated: MessageJson[]): Promise<Map<string, string>> {
    const texts = stated.length ? await this.engine.call("translate", { stated }) : [];
    return new Map(stated.map(({ reason }, at) => [reason, texts[at] as string]));
  }

  private job(kind: ProgramJob["kind"], run: RunInput & { seed: number }): ProgramJob {
    const { source, files, puzzle, task, seed, earlier } = run;
    return { kind, source, files, level: puzzle.text, task, seed, earlier };
  }
}
