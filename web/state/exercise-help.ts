import type { CodeActivity } from "../runtime/protocol";
import { fingerprint } from "../storage/fingerprint";
import type { SavedWork, StoredArrangement } from "../storage/saved-work";
import { exerciseKey } from "./lesson-work";

type Exercise = Pick<CodeActivity, "id" | "hints" | "solution" | "lines" | "hidden">;

/** An exercise's help, in turn: its hints, its solution's lines to arrange, and its solution. */
export class ExerciseHelp {
  /** Whether the lines were asked for on this visit, and so should take the focus. */
  wasOpenedHere = false;
  private readonly key: string;
  private readonly hints: string[];
  private readonly solution: string;
  private readonly shuffled: Arrangement;

  constructor(
    private readonly saved: SavedWork,
    exercise: Exercise,
    hiddenByPage: readonly string[] = [],
  ) {
    const hidden = [...exercise.hidden, ...hiddenByPage];
    this.key = exerciseKey(exercise.id);
    this.hints = hidden.includes("hint") ? [] : exercise.hints;
    this.solution = hidden.includes("solve") ? "" : exercise.solution;
    this.shuffled = Arrangement.shuffled({ ...exercise, solution: this.solution });
  }

  get hasAny(): boolean {
    return this.hints.length > 0 || !!this.solution;
  }

  get shownHints(): string[] {
    return this.hints.slice(0, this.count);
  }

  get shownSolution(): string {
    return this.count > this.hints.length ? this.solution : "";
  }

  get next(): "hint" | "another hint" | "lines" | "solution" | "nothing" {
    if (this.count < this.hints.length) return this.count ? "another hint" : "hint";
    if (this.shownSolution || !this.solution) return "nothing";
    return this.areLinesOffered && !this.stored ? "lines" : "solution";
  }

  /** The lines then stand where the editor does, and are what is run. */
  get isArranging(): boolean {
    return this.areLinesOffered && !!this.stored?.isOpen;
  }

  get canReturnToLines(): boolean {
    return this.areLinesOffered && !this.isArranging && this.next !== "lines";
  }

  get arrangement(): Arrangement {
    return this.shuffled.restored(this.stored?.lines ?? []);
  }

  showNext = (): void => {
    const { next, count, stored } = this;
    if (next === "lines") this.openLines();
    else if (next !== "nothing") this.save(count + 1, stored);
    else this.save(0, stored && { ...stored, isOpen: false });
  };

  openLines = (): void => {
    this.wasOpenedHere = true;
    this.arrange(this.arrangement);
  };

  closeLines = (): void => {
    if (this.isArranging) this.arrange(this.arrangement, false);
  };

  shuffleAgain = (): void => this.arrange(this.shuffled);

  arrange({ stored: lines }: Arrangement, isOpen = true): void {
    this.save(this.count, { of: this.shuffled.fingerprint, lines, isOpen });
  }

  private get count(): number {
    return this.saved.hintsShown.get(this.key)?.count ?? 0;
  }

  private get stored() {
    const arrangement = this.saved.hintsShown.get(this.key)?.arrangement;
    return arrangement?.of === this.shuffled.fingerprint ? arrangement : undefined;
  }

  private get areLinesOffered(): boolean {
    return this.shuffled.lines.length > 0 && this.count >= this.hints.length;
  }

  private save(count: number, arrangement?: StoredArrangement): void {
    this.saved.hintsShown.set(this.key, { count, arrangement });
  }
}

export interface Line {
  /** Its place in the first shuffle. */
  id: number;
  /** One statement, which may have line breaks in it. */
  code: string;
  /** How many spaces the solution had before it. Its later rows still have those. */
  margin: number;
  depth: number;
  isFixed: boolean;
}

const INDENT = "    ";
const STRING_OR_COMMENT = /("""|'''|"|')(?:\\.|[^\\])*?\1|#[^\n]*/gs;

/** Without what is translated: a statement's comments, or the whole of a docstring. */
function withoutProse(code: string): string {
  if (!code.replace(STRING_OR_COMMENT, "")) return "";
  return code.replace(STRING_OR_COMMENT, (text) => (text.startsWith("#") ? "" : text));
}

/** A solution's statements in some order, each at some depth. A change gives a new arrangement. */
export class Arrangement {
  private constructor(
    readonly lines: readonly Line[],
    readonly deepest: number,
  ) {}

  static shuffled({ solution, lines }: Pick<CodeActivity, "solution" | "lines">): Arrangement {
    const characters = [...solution]; // As Python counts them.
    const made = (solution ? lines : []).map(({ start, end, depth, is_fixed }, id) => ({
      id,
      code: characters.slice(start, end).join(""),
      margin: start - 1 - characters.slice(0, start).lastIndexOf("\n"),
      depth,
      isFixed: is_fixed,
    }));
    // Each depth needs a line that opens a block.
    const blocks = made.filter(({ code }) => code.endsWith(":")).length;
    return new Arrangement(made, Math.max(blocks, ...made.map(({ depth }) => depth)));
  }

  get source(): string {
    return this.lines.map(({ code, depth }) => `${INDENT.repeat(depth)}${code}\n`).join("");
  }

  /** The same in every language. */
  get fingerprint(): string {
    const lines = this.lines.map((line) => ({ ...line, code: withoutProse(line.code) }));
    return fingerprint(JSON.stringify(lines));
  }

  get stored(): [id: number, depth: number][] {
    return this.lines.map(({ id, depth }) => [id, depth]);
  }

  /** Unchanged, unless `stored` has each of the lines once. */
  restored(stored: [id: number, depth: number][]): Arrangement {
    const lines = [...new Map(stored)].flatMap(([id, depth]) =>
      this.lines.filter((line) => line.id === id).map((line) => ({ ...line, depth })),
    );
    return lines.length === this.lines.length ? new Arrangement(lines, this.deepest) : this;
  }

  placeOf(id: number): number {
    return this.lines.findIndex((line) => line.id === id);
  }

  /** The number that Python gives to the line at that place. */
  numberAt(place: number): number {
    return this.lines.slice(0, place).reduce((sum, { code }) => sum + code.split("\n").length, 1);
  }

  /** As near to that place and depth as there is room for. */
  moved(id: number, place: number, depth: number): Arrangement {
    const from = this.placeOf(id);
    const line = this.lines[from];
    if (!line || line.isFixed) return this;
    const put = { ...line, depth: Math.max(0, Math.min(depth, this.deepest)) };
    const lines = this.lines.toSpliced(from, 1).toSpliced(Math.max(0, place), 0, put);
    return new Arrangement(lines, this.deepest);
  }
}
