import { expect, test } from "vitest";
import { streakUpTo } from "../state/scoring";
import { openSavedWork } from "../storage/saved-work";
import { Store } from "../storage/store";

test("a streak crosses a year, survives until today is over, and ends at a gap or at help", () => {
  const saved = openSavedWork(new Store({ prefix: "", warn() {} }));
  for (const date of ["2026-12-29", "2026-12-30", "2026-12-31", "2027-01-01"]) {
    const win = { stars: 1, steps: 1, assisted: date === "2026-12-29", retry: false, record: "" };
    saved.bests.set(`daily/cat/${date}`, win);
  }
  const days = ["2027-01-01", "2027-01-02", "2027-01-03"];
  expect(days.map((day) => streakUpTo(saved, "cat", day))).toEqual([3, 3, 0]);
  expect(streakUpTo(saved, "tide", "2027-01-01")).toBe(0);
});
