import { expect, test } from "vitest";
import { recordOf } from "../runtime/record";
import { playCopies, unfinishedPlays } from "../state/saved-plays";
import { rateEarlierWins } from "../state/scoring";
import type { PlayCopy } from "../storage/saved-work";
import { CAT, CAT_WIN, ECCO, MemoryStorage, makeMoves, newTab, openPlay, until } from "./support";

const CORRIDOR = "e~~~~~~~~t";

test("five plays share one Python, and each is resumed when it is killed", async () => {
  const tab = newTab();
  const keys = ["a", "b", "c", "d", "e"];
  const plays = await Promise.all(keys.map((key) => openPlay(tab, { key, text: CORRIDOR })));
  await Promise.all(plays.map((play, n) => makeMoves(play, "E ".repeat(n + 1).trim())));
  expect(tab.processes).toHaveLength(1);

  tab.processes[0]?.kill("SIGKILL");
  await until(() => tab.processes.length === 2);
  await Promise.all(plays.map((play) => play.move("E")));
  expect(plays.map((play) => play.view.value?.steps)).toEqual([2, 3, 4, 5, 6]);
});

test("a level that cannot be read is an error for its own play alone", async () => {
  const tab = newTab();
  const [bad, good] = await Promise.all([openPlay(tab, { key: "x", text: "B.x" }), openPlay(tab)]);
  expect(bad.error.value).toContain("unknown tile 'x'");
  expect(await bad.move("E")).toBeNull();
  expect((await good.move("E"))?.view.steps).toBe(1);
});

test("a play is saved as the page is hidden, and painted at once when it is reopened", async () => {
  const tab = newTab();
  await makeMoves(await openPlay(tab), "E E");
  tab.isVisible.value = false;
  const later = await openPlay(newTab(tab.backend));
  expect(later.frame.value?.cursor).toBe(2);
  expect(tab.saved.snapshots.get("latest")?.view.position).toEqual([1, 3]);
});

test("a move is made on what another tab has saved, even before the browser says so", async () => {
  const one = newTab();
  const [here, there] = await Promise.all([openPlay(one), openPlay(newTab(one.backend))]);
  await makeMoves(here, "E E");
  here.close();
  expect((await there.move("TELEPORT"))?.view.position).toEqual([2, 5]);
});

test("a map that was shown marks the play, and the note goes once that is saved", async () => {
  const tab = newTab();
  const play = await openPlay(tab);
  tab.saved.revealedMaps.set("one", true);
  await until(() => !tab.saved.revealedMaps.get("one"));
  expect(play.frame.value?.assisted).toBe(true);
  expect(JSON.parse(tab.saved.plays.get("one")?.record ?? "").assisted).toBe(true);
});

test("the danger overlay is marked by the engine, and the host hears of it", async () => {
  const tab = newTab();
  const play = await openPlay(tab, { text: ECCO });
  const heard = new Promise((hear) => tab.events.on("played", (_, frame) => hear(frame.assisted)));
  play.toggleDanger();
  expect(await heard).toBe(true);
});

test("a move interrupts Solve", async () => {
  const play = await openPlay(newTab(), { text: CORRIDOR });
  const solving = play.playback.toggleSolve();
  await play.move("W");
  await solving;
  expect([play.frame.value?.cursor, play.playback.activity.value]).toEqual([2, null]);
});

test("a tap walks to its cell", async () => {
  const play = await openPlay(newTab(), { text: CORRIDOR });
  await play.travel([0, 3]);
  expect(play.view.value?.position).toEqual([0, 3]);
});

test("a later, worse win does not replace the best", async () => {
  const tab = newTab();
  const play = await openPlay(tab, { earnsStars: true });
  for (const moves of [CAT_WIN, `E W E W ${CAT_WIN}`]) {
    await play.restart();
    await makeMoves(play, moves);
    await until(() => play.scoring.review.value);
  }
  expect(play.scoring.review.value?.stars).toBe(1);
  expect(tab.saved.bests.get("one")).toMatchObject({ stars: 3, steps: 4 });
});

test("a win is recorded before its stars are known, and rated on the next visit", async () => {
  const tab = newTab();
  const play = await openPlay(tab, { earnsStars: true });
  await makeMoves(play, CAT_WIN);
  const atOnce = new MemoryStorage();
  for (const [key, text] of tab.backend.items) atOnce.setItem(key, text);
  const later = newTab(atOnce);
  expect(later.saved.bests.get("one")?.stars).toBe(1);
  await rateEarlierWins(later);
  expect([later.saved.bests.get("one")?.stars, later.saved.unratedWins.all()]).toEqual([3, []]);
});

test("a replay opens as it was sent, whatever its viewer did last time", async () => {
  const tab = newTab();
  const replay = recordOf({ level: CAT, moves: "E E", cursor: 0, assisted: false, retry: false });
  const first = await openPlay(tab, { key: "replay/x", replay });
  await makeMoves(first, "E W");
  first.close();
  const again = await openPlay(tab, { key: "replay/x", replay });
  expect([again.frame.value?.record, again.isReplay.value]).toEqual([
    expect.stringContaining('"moves":"E E","cursor":0'),
    true,
  ]);
  expect(unfinishedPlays(tab.saved)).toMatchObject([{ key: "replay/x", steps: 2 }]);
});

test.each([
  [false, 1],
  [true, 0],
])("when strict is %s, a win after Hint and Restart scores %d", async (isStrict, score) => {
  const play = await openPlay({ ...newTab(), isStrict });
  await play.hint();
  await play.restart();
  await makeMoves(play, CAT_WIN);
  expect(play.frame.value?.score).toBe(score);
});

test("where a grade is at stake, an Undo of a discovery can be called off", async () => {
  const play = await openPlay({ ...newTab(), confirmHelp: async () => false });
  await play.move("E");
  await play.undo();
  expect(play.frame.value).toMatchObject({ cursor: 1, assisted: false });
});

test("a play of a level's old map is not brought back by Undo, and earns nothing", async () => {
  const tab = newTab();
  const old = await openPlay(tab, { text: "e~t" });
  await old.move("E");
  await old.restart();
  old.close();
  const play = await openPlay(tab, { text: CORRIDOR });
  expect(play.canUndo).toBe(false);
  await play.resume(playCopies(tab.saved, "one")[0] as PlayCopy);
  expect(await play.move("E")).toMatchObject({ view: { status: "won" }, score: 0 });
});
