// Searches for a sequence of actions after which something that the user made is on no screen.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { movesOf } from "../runtime/record";
import { exportAll, importAll, mergeConflicts } from "../state/backup";
import { deleteLevel, OwnLevel } from "../state/own-level";
import { Play } from "../state/play";
import { deletePlay, playCopies, unfinishedPlays } from "../state/saved-plays";
import { savedProgram } from "../state/saved-program";
import type { Services } from "../state/services";
import type { SavedWork } from "../storage/saved-work";
import { MemoryStorage, newStorage, newTab } from "./support";

const PUZZLE = { key: "link/one", text: "limit: 3\n\n~~~~~\n~e~~~\n~~~~~\n~~~~t" };

/** What the picker, the editor, Other copies, Continue and Earlier plays show. */
function listed(saved: SavedWork): string[] {
  const plays = unfinishedPlays(saved).flatMap(({ key }) => [
    saved.plays.get(key),
    ...playCopies(saved, key),
  ]);
  return [
    ...saved.ownLevels.all().map(([, { text }]) => text),
    ...[...saved.programs.all(), ...saved.programCopies.all()].map(([, { source }]) => source),
    ...plays.map((play) => movesOf(play?.record).join(" ")),
  ].filter((work) => work && work !== "starter");
}

class Tab {
  readonly saved: SavedWork;
  editor?: { level: OwnLevel; text: string };

  constructor(backend: MemoryStorage) {
    this.saved = newStorage(backend).saved;
    mergeConflicts(this.saved);
  }

  get program() {
    return savedProgram(this.saved, "cat", "starter");
  }
}

/** The user, with two tabs, and the model: all that they have made and not given up. */
class User {
  readonly backend = new MemoryStorage();
  readonly tabs = [new Tab(this.backend), new Tab(this.backend)];
  readonly made = new Set<string>();
  /** What has reached storage. It must stay there until something newer has. */
  readonly stored = new Set<string>();
  file = exportAll(newStorage().saved);
  private count = 0;

  constructor(private readonly services: Services) {}

  /** A text that is like no other, in place of the one that it was edited from. */
  make(from = ""): string {
    const text = `text ${this.count++}`;
    this.made.delete(from);
    this.made.add(text);
    return text;
  }

  async play(tab: Tab, act: (play: Play) => Promise<unknown>, isMove = false): Promise<void> {
    const play = new Play(PUZZLE, { ...this.services, saved: tab.saved });
    await play.opened;
    const moves = () => movesOf(play.frame.value?.record).join(" ");
    const before = moves();
    await act(play);
    play.close();
    if (moves() === before || !isMove) return;
    this.made.delete(before);
    this.made.add(moves());
  }

  check(): void {
    const inStorage = listed(newStorage(this.backend).saved);
    const onScreen = this.tabs.flatMap(({ saved }) => listed(saved));
    const isSaved = this.tabs.every(({ saved }) => saved.store.isSaved);
    for (const work of this.stored) if (!this.made.has(work)) this.stored.delete(work);
    for (const work of this.made) {
      expect([...onScreen, ...inStorage]).toContain(work);
      if (isSaved || this.stored.has(work)) expect(inStorage).toContain(work);
      if (inStorage.includes(work)) this.stored.add(work);
    }
  }
}

const pick = <T>(items: T[], n: number): T | undefined => items[n % items.length];

function editLevel(user: User, { editor }: Tab, title: string): void {
  if (!editor) return;
  editor.text = user.make(editor.text);
  editor.level.save(editor.text, { game: "cat", title }, "cat");
}

type Action = (user: User, tab: Tab, n: number) => unknown;
const ACTIONS: Record<string, Action> = {
  paste(user, tab) {
    const level = tab.editor?.level ?? new OwnLevel({ text: "" }, tab.saved, () => {});
    level.detach();
    tab.editor = { level, text: "" };
    editLevel(user, tab, "");
  },
  edit(user, tab, n) {
    const [ownId, { text = "" } = {}] = pick(tab.saved.ownLevels.all(), n) ?? [];
    tab.editor = { level: new OwnLevel({ text, ownId }, tab.saved, () => {}), text };
    editLevel(user, tab, "");
  },
  rename: (user, tab, n) => editLevel(user, tab, `Title ${n}`),
  delete(user, { saved }, n) {
    const [id = "", level] = pick(saved.ownLevels.all(), n) ?? [];
    user.made.delete(level?.text ?? "");
    deleteLevel(saved, id);
  },
  type: (user, { program }) => program.save(user.make(program.current())),
  starter: (_, { program }) => program.swap("starter"),
  swap: (_, { saved, program }, n) =>
    program.swap(pick(saved.programCopies.all(), n)?.[1].source ?? "starter"),
  // The third move loses.
  move: (user, tab, n) => user.play(tab, (play) => play.move(pick([..."NESW"], n) ?? ""), true),
  restart: (user, tab) => user.play(tab, (play) => play.restart()),
  resume: (user, tab, n) =>
    user.play(tab, async (play) => {
      const copy = pick(playCopies(tab.saved, PUZZLE.key), n);
      if (copy) await play.resume(copy);
    }),
  "delete play"(user, { saved }) {
    for (const work of user.made) if (!work.startsWith("text")) user.made.delete(work);
    deletePlay(saved, PUZZLE.key);
  },
  export(user, { saved }) {
    user.file = exportAll(saved);
  },
  import: (user, { saved }) => importAll(saved, user.file),
  // What is there can still be replaced by something no longer.
  fill({ backend }, _, n) {
    backend.quota = backend.size + 20 * n;
  },
  "make room"({ backend, tabs }) {
    backend.quota = Infinity;
    for (const { saved } of tabs) saved.store.flush();
    expect(tabs.map(({ saved }) => saved.store.isSaved)).toEqual([true, true]);
  },
};

const STORAGE = ["export", "import", "fill", "make room"];
const LEVELS = ["paste", "edit", "rename", "delete"];
const PROGRAMS = ["type", "starter", "swap"];
const PLAYS = ["move", "move", "restart", "resume", "delete play"];

// Each kind alone as well, since a long chain of one kind is rare among all the others.
test.each([
  ["levels", LEVELS, 300],
  ["programs", PROGRAMS, 300],
  ["plays", PLAYS, 60],
  ["anything", [...LEVELS, ...PROGRAMS, ...PLAYS], 30],
])("no sequence of actions loses %s", { timeout: 120_000 }, async (_, names, numRuns) => {
  const services = newTab();
  const step = fc.tuple(fc.constantFrom(...names, ...STORAGE), fc.nat(1), fc.nat(5));
  const steps = fc.array(step, { maxLength: 25, size: "max" });
  const losesNothing = fc.asyncProperty(steps, async (sequence) => {
    const user = new User(services);
    for (const [name, tab, n] of sequence) {
      await ACTIONS[name]?.(user, user.tabs[tab] as Tab, n);
      user.check();
    }
  });
  await fc.assert(losesNothing, { seed: 1, numRuns });
});
