import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { recordOf } from "../runtime/record";
import { exportAll, importAll } from "../state/backup";
import { playCopies } from "../state/saved-plays";
import { rateEarlierWins } from "../state/scoring";
import { CAT, CAT_WIN, newStorage, newTab } from "./support";

const play = (moves: string) => ({
  record: recordOf({ level: CAT, moves, cursor: 0, assisted: false, retry: false }),
});

function backupOf(moves: string): string {
  const { saved } = newStorage();
  saved.plays.set("one", play(moves));
  return exportAll(saved);
}

test("an empty play gives way to an imported one, and a begun one keeps it beside it", () => {
  const { saved } = newStorage();
  saved.plays.set("one", play(""));
  expect(importAll(saved, backupOf("E"))).toEqual(["added"]);
  expect(importAll(saved, backupOf("E E"))).toEqual(["play copied"]);
  expect(saved.plays.get("one")).toEqual(play("E"));
  expect(playCopies(saved, "one")).toMatchObject([play("E E")]);
});

test("what could not be stored or read is not counted as imported", () => {
  const { saved, backend } = newStorage();
  expect(importAll(saved, backupOf("E").replace("data", "da"))).toEqual(["unreadable"]);
  backend.quota = 0;
  expect(importAll(saved, backupOf("E"))).toEqual(["no room"]);
});

test("a sample of each kind of saved thing is read", () => {
  const { saved } = newStorage();
  for (const name of readdirSync("../tests/samples/v1").filter((x) => x.startsWith("backup"))) {
    const sample = readFileSync(`../tests/samples/v1/${name}`, "utf8");
    expect(importAll(saved, sample)).not.toContain("unreadable");
  }
  const { playCopies, unratedWins, hostStates, programCopies, labs, assignments } = saved;
  for (const collection of [playCopies, unratedWins, hostStates, programCopies, labs, assignments])
    expect(collection.all()).not.toEqual([]);
  expect(saved.earlierDone.all()).not.toEqual([]);
  expect(saved.openLessons.get("latest")).toEqual({ id: "04-parents" });
});

test("an imported win is stored without the engine, which later keeps the better", async () => {
  const win = { stars: 3, steps: 4, assisted: false, retry: false, ...play(CAT_WIN) };
  const [there, here] = [newStorage(), newStorage()];
  there.saved.bests.set("one", win);
  here.saved.bests.set("one", { ...win, assisted: true });
  expect(importAll(here.saved, exportAll(there.saved))).toEqual(["added"]);
  const later = newTab(here.backend);
  await rateEarlierWins(later);
  expect(later.saved.bests.get("one")).toEqual(win);
  expect(later.saved.unratedWins.all()).toEqual([]);
});
