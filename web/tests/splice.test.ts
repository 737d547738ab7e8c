import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { announceEvents } from "../hosts/frame";
import { Splice } from "../hosts/splice";
import { doneIn, earlierDoneIn, markDone, playKey, readLessonWork } from "../state/lesson-work";
import { CAT_WIN, type MemoryStorage, makeMoves, newTab, openPlay } from "./support";

interface Posted {
  subject: string;
  message_id: string;
  score?: number;
  state?: object;
}

beforeEach(() => vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] }));
afterEach(() => vi.useRealTimers());

function inCourse(backend?: MemoryStorage) {
  const [tab, posted] = [newTab(backend), [] as Posted[]];
  const post = (message: object) => posted.push(structuredClone(message) as Posted);
  const splice = new Splice(tab, { post, reopenAfter: (change) => change() });
  announceEvents(tab.events, post);
  const sent = (subject: string) => posted.filter((each) => each.subject === `SPLICE.${subject}`);
  function answer(fields: object): void {
    const { message_id } = sent("getState").at(-1) as Posted;
    splice.receive({ subject: "SPLICE.getState.response", message_id, ...fields });
  }
  return { tab, sent, answer, reports: () => sent("reportScoreAndState") };
}

test("an error or silence is not a first visit: nothing is overwritten, and it asks again", async () => {
  const { tab, sent, answer, reports } = inCourse();
  answer({ error: "No database" });
  await makeMoves(await openPlay(tab), "E");
  vi.advanceTimersByTime(3000);
  expect([reports(), sent("getState").length]).toEqual([[], 2]);
  answer({ state: { version: 1, score: 1 } });
  expect(reports().map(({ score }) => score)).toEqual([1]);
});

test("a win that the host missed is sent again, then and on the next visit", async () => {
  const { tab, answer, reports } = inCourse();
  answer({ state: null });
  const play = await openPlay(tab);
  await play.move("E");
  vi.advanceTimersByTime(1500);
  const { state } = reports()[0] as Posted;
  await makeMoves(play, CAT_WIN.slice(2));
  vi.advanceTimersByTime(2000);
  const before = reports().length;
  answer({ state });
  expect(reports().slice(before)).toMatchObject([{ score: 1 }]);

  const later = inCourse(tab.backend);
  later.answer({ state });
  expect(later.reports()).toMatchObject([{ score: 1 }]);
});

test("another student's win in the same browser is not reported", async () => {
  const first = inCourse();
  first.answer({ state: null });
  await makeMoves(await openPlay(first.tab), CAT_WIN);
  const second = inCourse(first.tab.backend);
  second.answer({ state: null });
  expect((await openPlay(second.tab)).frame.value?.length).toBe(0);
  vi.advanceTimersByTime(60_000);
  expect(second.reports()).toEqual([]);
});

test("a lesson's play goes to the host with the lesson, and its ticks outlast the next learner", async () => {
  const lesson = { id: "one", title: "", activities: [], scored: ["ask", "walk"] };
  const puzzle = { key: playKey("one", "walk"), isInLesson: true };
  const first = inCourse();
  first.answer({ state: null });
  markDone(first.tab.saved, "one", "ask");
  await makeMoves(await openPlay(first.tab, puzzle), CAT_WIN);
  expect(first.reports()).toEqual([]); // Winning one play is not a full score.
  const work = readLessonWork(first.tab.saved, lesson);

  const second = inCourse(first.tab.backend);
  second.answer({ state: null });
  expect(doneIn(second.tab.saved, "one", lesson.scored)).toEqual([]);
  expect(earlierDoneIn(second.tab.saved, "one", lesson.scored)).toEqual(["ask"]);

  const elsewhere = inCourse();
  elsewhere.answer({ state: { version: 1, lesson: work } });
  expect((await openPlay(elsewhere.tab, puzzle)).status.value).toBe("won");
});

test("a burst of moves makes two events: the first at once, and the last", async () => {
  const { tab, sent } = inCourse();
  await makeMoves(await openPlay(tab), "E W E W E W E");
  vi.advanceTimersByTime(60_000);
  expect(sent("sendEvent")).toMatchObject([{ data: { steps: 1 } }, { data: { steps: 7 } }]);
});

test("nor does Undo bring back a win that another student restarted", async () => {
  const first = inCourse();
  first.answer({ state: null });
  const play = await openPlay(first.tab);
  await makeMoves(play, CAT_WIN);
  await play.restart();
  const second = inCourse(first.tab.backend);
  second.answer({ state: null });
  expect((await openPlay(second.tab)).canUndo).toBe(false);
});

test("help that is taken before the first move is reported", async () => {
  const { tab, answer, reports } = inCourse();
  answer({ state: null });
  await (await openPlay(tab)).hint();
  vi.advanceTimersByTime(1500);
  expect(JSON.stringify(reports())).toContain('assisted\\":true');
});

test("the student is told of work that a silent host has not confirmed", async () => {
  const first = inCourse();
  first.answer({ state: null });
  await makeMoves(await openPlay(first.tab), CAT_WIN);
  const { tab } = inCourse(first.tab.backend);
  vi.advanceTimersByTime(2000);
  expect(tab.warnings).toEqual([expect.stringContaining("Earlier plays")]);
});
