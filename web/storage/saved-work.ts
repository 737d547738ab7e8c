// Every kind of thing that the page saves. Kinds and field names are a stored format: add, but never
// rename. A sample of each is in tests/samples.

import * as v from "valibot";
import type { View } from "../runtime/protocol";
import { Collection } from "./collection";
import type { Store } from "./store";

const BEST = v.object({
  stars: v.pipe(v.number(), v.values([1, 2, 3])),
  steps: v.pipe(v.number(), v.integer()),
  cost: v.optional(v.number()),
  assisted: v.boolean(),
  retry: v.boolean(),
  record: v.string(),
});
export type Best = v.InferOutput<typeof BEST>;

const PLAY = v.object({
  record: v.string(),
  /** What Continue shows, so that it needs no engine. The first release did not save these. */
  summary: v.optional(
    v.object({
      game: v.string(),
      title: v.string(),
      steps: v.number(),
      is_over: v.boolean(),
      is_won: v.optional(v.boolean()),
    }),
  ),
  savedAt: v.optional(v.number()),
});
const PLAY_COPY = v.object({
  key: v.string(),
  record: v.string(),
  cause: v.string(),
  savedAt: v.number(),
});
export type PlayCopy = v.InferOutput<typeof PLAY_COPY>;

const OWN_LEVEL = v.object({ text: v.string(), game: v.string(), title: v.string() });
const SNAPSHOT = v.object({
  key: v.string(),
  engine: v.string(),
  recordFingerprint: v.optional(v.string()),
  view: v.custom<View>(Boolean),
});

/** An exercise's shuffled lines, as the learner has put them. */
const ARRANGEMENT = v.object({
  /** A fingerprint of the lines, since the lesson's author may change them. */
  of: v.string(),
  /** From the top down: each line's place in the first shuffle, and its depth. */
  lines: v.array(v.tuple([v.number(), v.pipe(v.number(), v.minValue(0), v.maxValue(100))])),
  isOpen: v.boolean(),
});

export type StoredArrangement = v.InferOutput<typeof ARRANGEMENT>;

export type SavedWork = ReturnType<typeof openSavedWork>;

export function openSavedWork(store: Store) {
  const collection = <T>(kind: string, data: v.GenericSchema<unknown, T>) =>
    new Collection(store, kind, data);
  return {
    store,
    /** The play in progress on each level. */
    plays: collection("play", PLAY),
    /** Plays that another one replaced, by the fingerprints of their key and their record. */
    playCopies: collection("earlier-play", PLAY_COPY),
    /** The best win on each level. */
    bests: collection("best", BEST),
    /** Wins that the engine has yet to rate and compare with the best, by the fingerprint of their record. */
    unratedWins: collection("unrated-win", v.object({ key: v.string(), win: BEST })),
    /** What was last sent to a SPLICE host. hosts/splice.ts has its schema. */
    hostStates: collection("host-state", v.unknown()),
    /** Levels whose text was shown without asking the engine. Their play passes this on to it. */
    revealedMaps: collection("laid-open", v.literal(true)),
    /** How the latest play looked, so that a reload can paint it before Python is up. A cache. */
    snapshots: collection("snapshot", SNAPSHOT),
    /** Levels made in the editor, by an id that sorts by age. The text need not be a valid level. */
    ownLevels: collection("level", OWN_LEVEL),
    /** The student's program for each game, and each file of an assignment. */
    programs: collection("code", v.object({ source: v.string() })),
    /** Programs that another one replaced in the editor, by game and fingerprint. */
    programCopies: collection("spare", v.object({ game: v.string(), source: v.string() })),
    /** The assignments that have been published here, by title. */
    assignments: collection("assignment", v.object({ fingerprint: v.string() })),
    /** The file that was last open in each of them. */
    openFiles: collection("open-file", v.object({ name: v.string() })),
    /** In lessons, each exercise's latest program that passed. Later exercises call it. */
    passedPrograms: collection("passed-code", v.object({ source: v.string() })),
    /** The activities that have been done, as `LESSON/ACTIVITY`. */
    doneActivities: collection("done", v.literal(true)),
    /** The same, where they were set aside because another learner may have done them. */
    earlierDone: collection("earlier-done", v.literal(true)),
    /** The lesson that was last opened, as `latest`. */
    openLessons: collection("open-lesson", v.object({ id: v.string() })),
    /** How many of an exercise's hints are showing. The solution counts as the last, and its
     * shuffled lines do not count. */
    hintsShown: collection(
      "hints",
      v.object({ count: v.number(), arrangement: v.optional(ARRANGEMENT) }),
    ),
    /** How an embed's lab was left, by the fingerprint of how its author set it. */
    labs: collection(
      "lab",
      v.object({ options: v.record(v.string(), v.string()), text: v.string() }),
    ),
    /** Where each line between two panes has been dragged to. */
    panes: collection("pane", v.object({ part: v.number() })),
    /** The rules that the player has been shown, as `GAME/RULE`. */
    rulesShown: collection("rule-shown", v.literal(true)),
    /** The difficulty that was last chosen for each game's endless puzzles. */
    presets: collection("preset", v.object({ name: v.string() })),
    switches: collection("switch", v.object({ on: v.boolean() })),
  };
}

/** How many programs, levels, wins and ticks are saved. */
export const amountOfWork = ({ programs, ownLevels, bests, doneActivities }: SavedWork): number =>
  [programs, ownLevels, bests, doneActivities].reduce((sum, each) => sum + each.all().length, 0);

/** Whether leaving the page now would lose a program or a level. */
export const hasUnsavedText = ({ programs, programCopies, ownLevels }: SavedWork): boolean =>
  [programs, programCopies, ownLevels].some((each) =>
    each.all().some(([name]) => !each.isStored(name)),
  );
