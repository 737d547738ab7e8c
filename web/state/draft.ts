import { batch, signal } from "@preact/signals";
import { InputError } from "../runtime/engine";
import { t } from "../runtime/language";
import type { Cell, Preview, Recognised } from "../runtime/protocol";
import { OwnLevel } from "./own-level";
import type { Puzzle } from "./puzzle";
import type { Services } from "./services";
import { checkLevel, type Finding } from "./solving";
import { UndoableText } from "./undoable-text";

/** The check plays the whole level, so it waits for a pause in the editing. */
const CHECK_DELAY_MS = 200;

/** A level being edited. Its text is the truth; the picture and the form are read from it. */
export class Draft {
  readonly text: UndoableText;
  /** Of the latest text that had a readable map. */
  readonly preview = signal<Preview | null>(null);
  /** Null while the check is out of date. */
  readonly finding = signal<Finding | null>(null);
  /** Why the last change or file was turned down. */
  readonly error = signal("");
  /** Text that was opened and looks like a maze, until its maker says what its characters mean. */
  readonly unknownMaze = signal<Recognised | null>(null);
  /** Text that was opened and is a graph, which is edited in the lab. */
  readonly openedGraph = signal("");
  private readonly own: OwnLevel;
  private pending = 0;
  private changes: Promise<void> = Promise.resolve();
  private inspecting: Promise<void> = Promise.resolve();
  private timer = 0;
  private isClosed = false;

  constructor(
    puzzle: Puzzle,
    private readonly services: Services,
    /** Told when the level is saved under a new id. */
    onNewId: (id: string) => void,
  ) {
    this.own = new OwnLevel(puzzle, services.saved, (id) => this.isClosed || onNewId(id));
    this.text = new UndoableText(puzzle.text, () => this.onChange());
    if (puzzle.key) services.saved.revealedMaps.set(puzzle.key, true);
    this.inspect();
  }

  paint(cells: Cell[], tile: string, gesture?: unknown): void {
    this.change((text) => this.services.engine.call("paint", { text, cells, tile }), gesture);
  }

  resize(height: number, width: number): Promise<void> {
    return this.change((text) => this.services.engine.call("resize", { text, height, width }));
  }

  setHeader(key: string, value: string): Promise<void> {
    return this.change(
      (text) => this.services.engine.call("set_header", { text, key, value }),
      key,
    );
  }

  /** Text from outside becomes a level of its own, and leaves the one that was open as it is. */
  open(source: File | string): void {
    const { engine, saved } = this.services;
    this.enqueue(async () => {
      try {
        const { text, warning } =
          typeof source === "string"
            ? { text: source, warning: null }
            : await engine.readFile(source);
        const found = await engine.call("recognise", { text, game: this.preview.value?.view.game });
        if (found.is_graph) this.openedGraph.value = found.text;
        else if (found.characters.length) this.unknownMaze.value = found;
        else await this.begin(found.text);
        if (found.format)
          saved.store.warn(
            t("That was in {format} format, and is now a level.", { format: found.format }),
          );
        if (warning) saved.store.warn(t("Warning: {reason}.", { reason: warning.reason }));
      } catch (error) {
        const reason = (error as Error).message;
        throw new Error(
          error instanceof InputError
            ? t("That was not opened, as it is not a level. {reason}", { reason })
            : t("That was not opened: {reason}", { reason }),
        );
      }
    });
  }

  /** Opens the unknown maze. Rejects, with words that are fit to show, if these do not fit it. */
  async convert(characters: { wall: string; start: string; goal: string }): Promise<void> {
    const text = this.unknownMaze.value?.text ?? "";
    const level = await this.services.engine.call("from_characters", { text, ...characters });
    this.unknownMaze.value = null;
    this.open(level);
  }

  undo = () => this.enqueue(async () => this.text.undo());
  redo = () => this.enqueue(async () => this.text.redo());

  /** Settles when the changes under way are made. Null if there are none. */
  get unfinished(): Promise<void> | null {
    return this.pending ? this.changes : null;
  }

  close(): void {
    this.isClosed = true;
    clearTimeout(this.timer);
  }

  private async begin(text: string): Promise<void> {
    const preview = await this.services.engine.call("preview", { text });
    batch(() => {
      this.own.detach();
      this.preview.value = preview;
      this.text.reset(text); // Undo must not carry one level's text into another.
    });
  }

  /** Each change waits for the one before, since it is made to that one's result. */
  private change(edit: (text: string) => Promise<string>, gesture?: unknown): Promise<void> {
    return this.enqueue(async () => {
      const { value: text } = this.text;
      const changed = await edit(text);
      this.error.value = "";
      if (text === this.text.value) this.text.write(changed, gesture);
      await this.inspecting;
    });
  }

  private enqueue(job: () => Promise<void>): Promise<void> {
    this.pending++;
    this.changes = this.changes
      .then(job)
      .catch((error) => {
        this.error.value = (error as Error).message;
      })
      .finally(() => this.pending--);
    return this.changes;
  }

  private onChange(): void {
    this.finding.value = null;
    this.error.value = "";
    this.save();
    this.inspecting = this.inspect().then(() => this.save());
  }

  private save(): void {
    const preview = this.preview.value;
    const about = preview && { game: preview.view.game, title: preview.title };
    this.own.save(this.text.value, about, this.services.catalogue.games[0]?.name ?? "");
  }

  private async inspect(): Promise<void> {
    const { value: text } = this.text;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.check(text), CHECK_DELAY_MS);
    try {
      this.preview.value = await this.services.engine.call("preview", { text });
    } catch (error) {
      if (!(error instanceof InputError)) throw error; // The check will report it.
    }
  }

  private async check(text: string): Promise<void> {
    const isWanted = () => text === this.text.value && !this.isClosed;
    const result = await checkLevel(this.services, text, isWanted);
    if (text === this.text.value) this.finding.value = result;
  }
}
