import type { CodeActivity } from "../runtime/protocol";
import { fingerprint } from "../storage/fingerprint";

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
