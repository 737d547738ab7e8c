// Score and state for hosts that speak SPLICE.
//
// Three facts shape this. The host knows who is signed in, and the browser may be shared. The host
// may answer late, with an error, or never. And it never says whether a report has arrived.

import * as v from "valibot";
import { t } from "../runtime/language";
import { movesOf } from "../runtime/record";
import { LESSON_WORK, restoreLessonWork, setAsideLessonWork } from "../state/lesson-work";
import { dropPlayCopy, keepPlayCopy } from "../state/saved-plays";
import { dropProgramCopy, keepProgramCopy } from "../state/saved-program";
import type { Services } from "../state/services";
import type { SavedWork } from "../storage/saved-work";
import { newMessageId, postToHost } from "./frame";

const VERSION = 1;
const DELAY_MS = { move: 1500, typing: 3000 };
/** After each of these waits the host is asked again, until its answer has the latest score. */
const RETRY_MS = [2000, 5000, 15_000, 60_000];
const UNREADABLE = t(
  "The course holds work that this Mazework cannot read, so new work is not sent.",
);

const SET_ASIDE = t(
  "This browser holds work that the course has not confirmed as yours. If it is, find it under Earlier plays or Other copies.",
);

const STATE = v.object({
  version: v.literal(VERSION),
  /** The best so far: playing again never lowers it. */
  score: v.fallback(v.number(), 0),
  play: v.optional(v.object({ key: v.string(), record: v.string() })),
  program: v.optional(v.object({ game: v.string(), source: v.string() })),
  lesson: v.optional(LESSON_WORK),
  /** Random. If the browser's copy has the same one, it is this student's own. */
  owner: v.optional(v.string()),
  /** Counts changes, to tell which of two copies is the newer. */
  revision: v.optional(v.number(), 0),
});
type State = v.InferOutput<typeof STATE>;
/** Some hosts hand state back as the text that they stored. */
const HOST_STATE = v.union([STATE, v.pipe(v.string(), v.parseJson(), STATE)]);

interface SpliceHost {
  post(message: object): void;
  /** Saves what the page is holding, and keeps it closed while `change` alters the saved work. */
  reopenAfter(change: () => void): void;
}

export class Splice {
  private state: State = { version: VERSION, score: 0, revision: 0 };
  private phase: "asking" | "connected" | "unreadable" = "asking";
  /** Whether the page opened with work that was in the browser, and so may be someone else's. */
  private readonly hasInheritedWork: boolean;
  private readonly questions = new Set<string>();
  /** The records and programs that were moved out of the way as the page opened. */
  private readonly setAside = new Set<string>();
  private isRestoring = false;
  private sendTimer = 0;
  private askTimer = 0;

  constructor(
    private readonly services: Services,
    private readonly host: SpliceHost,
  ) {
    const { saved, events } = services;
    // A host has answered here before, so what the browser holds waits until it says who this is.
    if (saved.hostStates.get("last")) this.setAsideBrowserCopy();
    this.hasInheritedWork = [saved.plays, saved.programs, saved.doneActivities].some(
      (each) => each.all().length,
    );
    this.ask(0);

    let lastRecord: string | undefined;
    events.on("played", (key, { record, score, length, assisted, opened }) => {
      const isWorthSending = length > 0 || assisted || !!this.state.play;
      const isChange = !opened && record !== lastRecord && isWorthSending;
      const isUnreportedWin = this.phase === "connected" && score > this.state.score;
      lastRecord = record;
      if (isChange || isUnreportedWin) this.change({ play: { key, record } }, score, DELAY_MS.move);
    });
    events.on("programJudged", ({ passed }, { game, source }) => {
      // A starter that was only tried is not the student's work.
      const work = saved.programs.get(game) ?? (passed ? { source } : null);
      this.change(work ? { program: { game, source: work.source } } : {}, +passed, 0);
    });
    events.on("lessonChanged", (lesson, score) => {
      if (!this.isRestoring) this.change({ lesson }, score, DELAY_MS.typing);
    });
    events.on("programEdited", (program) => this.change({ program }, 0, DELAY_MS.typing));
  }

  /** Takes any message from the parent window. */
  receive(message: {
    subject?: string;
    message_id?: string;
    state?: unknown;
    error?: unknown;
  }): void {
    const isAnswer = message?.subject === "SPLICE.getState.response" && !message.error;
    if (!isAnswer || !this.questions.has(message.message_id ?? "")) return;
    const stored = v.safeParse(v.nullable(HOST_STATE), message.state || null);
    if (!stored.success) {
      this.phase = "unreadable"; // A report would write over it.
      this.services.saved.store.warn(UNREADABLE);
      clearTimeout(this.askTimer);
      return;
    }
    if (this.phase === "asking") this.connect(stored.output);
    else if ((stored.output?.score ?? 0) < this.state.score) this.send(); // It has missed the win.
    if ((stored.output?.score ?? 0) >= this.state.score) clearTimeout(this.askTimer);
  }

  /** Sends what is waiting to be sent, as the page is about to be left. */
  flush = (): void => {
    if (this.sendTimer) this.send();
  };

  private connect(stored: State | null): void {
    const { saved } = this.services;
    const last = v.parse(v.fallback(v.nullable(STATE), null), saved.hostStates.get("last"));
    const isOwn = !!stored?.owner && stored.owner === last?.owner;
    const newest = isOwn && last && last.revision > stored.revision ? last : stored;
    // What was done while waiting counts, unless it began from work that may be someone else's.
    const meanwhile = this.hasInheritedWork ? undefined : this.state;
    this.state = {
      version: VERSION,
      score: Math.max(newest?.score ?? 0, meanwhile?.score ?? 0),
      play: meanwhile?.play ?? newest?.play,
      program: newest?.program ?? meanwhile?.program,
      lesson: newest?.lesson ?? meanwhile?.lesson,
      owner: newest?.owner ?? newMessageId(),
      revision: newest?.revision ?? 0,
    };
    this.phase = "connected";
    if (newest || this.hasInheritedWork) {
      if (meanwhile?.play && newest?.play)
        keepPlayCopy(saved, newest.play.key, newest.play.record, "course");
      this.host.reopenAfter(() => {
        this.isRestoring = true;
        this.setAsideBrowserCopy();
        restore(saved, this.state);
        this.isRestoring = false;
      });
    }
    this.mentionWorkSetAside();
    saved.hostStates.set("last", this.state);
    if (newest !== stored || meanwhile?.revision) this.change({}, 0, 0);
  }

  private change(change: Partial<State>, score: number, delayMs: number): void {
    const isNewBest = score > this.state.score;
    const revision = this.state.revision + 1;
    this.state = { ...this.state, ...change, score: Math.max(this.state.score, score), revision };
    if (this.phase === "connected") this.services.saved.hostStates.set("last", this.state);
    if (delayMs && !isNewBest) this.sendTimer ||= setTimeout(() => this.send(), delayMs);
    else this.send();
    if (isNewBest) this.ask(0, true);
  }

  private send(): void {
    clearTimeout(this.sendTimer);
    this.sendTimer = 0;
    const { state, phase } = this;
    // Until the host has answered, only a full score is sent: anything less might replace a better.
    if (phase === "unreadable" || (phase === "asking" && state.score < 1)) return;
    const { score } = state;
    this.host.post({
      subject: "SPLICE.reportScoreAndState",
      message_id: newMessageId(),
      score,
      state,
    });
  }

  /** Asks for the state, now or after a wait, and goes on asking until `receive` stops the timer. */
  private ask(attempt: number, waitsFirst = false): void {
    clearTimeout(this.askTimer);
    if (attempt === 1 && this.phase === "asking") this.mentionWorkSetAside();
    if (!waitsFirst) {
      const id = newMessageId();
      this.questions.add(id);
      this.host.post({ subject: "SPLICE.getState", message_id: id });
    }
    const wait = RETRY_MS[attempt];
    if (wait) this.askTimer = setTimeout(() => this.ask(attempt + 1), wait);
  }

  /** Moves the browser's plays and programs to where the student has to ask for them. */
  private setAsideBrowserCopy(): void {
    const { saved } = this.services;
    setAsideLessonWork(saved);
    // Undo would bring back a play that was restarted, so those are relabelled too.
    for (const [, { key, record, cause }] of saved.playCopies.all()) {
      if (cause === "restart") keepPlayCopy(saved, key, record, "course");
    }
    for (const [key, { record }] of saved.plays.all()) {
      if (keepPlayCopy(saved, key, record, "course")) saved.plays.remove(key);
      if (movesOf(record).length) this.setAside.add(record);
    }
    for (const [game, { source }] of saved.programs.all()) {
      if (keepProgramCopy(saved, game, source)) saved.programs.remove(game);
      this.setAside.add(source);
    }
  }

  /** The host may have missed this student's work, which then looks just like another's. */
  private mentionWorkSetAside(): void {
    const { play, program, lesson } = this.state;
    const inLesson = Object.values({ ...lesson?.programs, ...lesson?.plays });
    const shown = [play?.record, program?.source, ...inLesson];
    const isShown = (work: string) => shown.includes(work);
    if (![...this.setAside].every(isShown)) this.services.saved.store.warn(SET_ASIDE);
  }
}

function restore(saved: SavedWork, { play, program, lesson }: State): void {
  if (lesson) restoreLessonWork(saved, lesson);
  if (play && saved.plays.set(play.key, { record: play.record })) dropPlayCopy(saved, play);
  if (program) {
    saved.programs.set(program.game, { source: program.source });
    dropProgramCopy(saved, program.game, program.source);
  }
}

/** Speaks SPLICE with the page that holds this frame. */
export function connectSplice(services: Services, reopenAfter: SpliceHost["reopenAfter"]): void {
  const splice = new Splice(services, { post: postToHost, reopenAfter });
  addEventListener("message", ({ source, data }) => source === parent && splice.receive(data));
  for (const leaving of ["blur", "pagehide"]) addEventListener(leaving, splice.flush);
}
