// The code that a learner has written in the course, put together as files.
import type { Engine } from "../runtime/engine";
import { list, t } from "../runtime/language";
import type { CourseInfo, CourseSource } from "../runtime/protocol";
import type { SavedWork } from "../storage/saved-work";
import { ownSource } from "./lesson-work";

interface CourseFile {
  text: string;
  /** Whether any name had to change, because several exercises define it. */
  hasNewNames: boolean;
}

export class CourseCode {
  constructor(
    private readonly saved: SavedWork,
    private readonly engine: Engine,
    private readonly course: CourseInfo,
    readonly sources: CourseSource[],
  ) {}

  get exercises(): CourseSource[] {
    return this.sources.filter(({ name }) => name !== null);
  }

  get passed(): CourseSource[] {
    return this.sources.filter((each) => this.isPassed(each));
  }

  isPassed(source: CourseSource): boolean {
    return ownSource(this.saved, source) !== undefined;
  }

  /** The latest that passed of the solvers for a game, or of the searches. A quick search goes first. */
  programFor(purpose: string): CourseSource | undefined {
    const programs = this.passed.filter(({ program }) => program?.purpose === purpose);
    return programs.filter(({ program }) => program?.is_quick).at(-1) ?? programs.at(-1);
  }

  /** Those sources, with all that they can call, in the course's order. */
  withHelpers(wanted: CourseSource[]): CourseSource[] {
    const needed = new Set(wanted);
    for (const each of needed) for (const helper of this.usedBy(each)) needed.add(helper);
    return this.sources.filter((each) => needed.has(each));
  }

  /** One program, for the Code screen. */
  async programFile(program: CourseSource): Promise<string> {
    return (await this.join(this.withHelpers([program]))).text;
  }

  /** All that has passed. When it is run, it tries each whole program on a level. */
  async wholeFile(install: string): Promise<CourseFile> {
    const chosen = this.withHelpers(this.passed);
    const { text, names } = await this.join(chosen);
    const trials = chosen.flatMap((source, index) => {
      const { program } = source;
      const name = program && names[index]?.[program.function];
      if (!name || this.programFor(program.purpose) !== source) return [];
      const run = `mazework.run(${name}, "${program.level}", task="${program.task}")`;
      return [`        print("${name}:", ${run}.reason)\n`];
    });
    const advice = t("To try these programs on a level, first run: {command}", {
      command: install,
    });
    const main =
      '\n\nif __name__ == "__main__":\n    try:\n        import mazework\n    except ImportError:\n' +
      `        print(${JSON.stringify(advice)})\n    else:\n${trials.join("")}`;
    const hasNewNames = names.flatMap(Object.entries).some(([old, now]) => old !== now);
    return { text: trials.length ? text + main : text, hasNewNames };
  }

  private usedBy({ uses }: CourseSource): CourseSource[] {
    return uses.map((index) => this.sources[index] as CourseSource);
  }

  private async join(chosen: CourseSource[]) {
    const pieces = chosen.map((each) => ({
      source: ownSource(this.saved, each) ?? each.ours,
      exercise: each.exercise,
      uses: this.usedBy(each).map((helper) => chosen.indexOf(helper)),
    }));
    const joined = await this.engine.call("join_exercises", { pieces });
    const sections = chosen.map(
      (each, index) => `# ${this.heading(each)}\n${joined[index]?.source.trimEnd()}\n`,
    );
    return { text: sections.join("\n\n"), names: joined.map(({ names }) => names) };
  }

  private heading(source: CourseSource): string {
    const title = this.course.lessons[source.lesson]?.title ?? "";
    const fields = { exercise: list(source.functions), number: source.lesson + 1, title };
    if (source.name === null)
      return t("Given with {exercise}, in lesson {number}: {title}", fields);
    if (this.isPassed(source)) return t("Your {exercise}, from lesson {number}: {title}", fields);
    return t("Our {exercise}, standing in for yours from lesson {number}: {title}", fields);
  }
}
