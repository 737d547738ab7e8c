import type { CodeActivity } from "../runtime/protocol";
import type { SavedWork, StoredArrangement } from "../storage/saved-work";
import { Arrangement } from "./arrangement";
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
