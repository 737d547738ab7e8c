import { createNanoEvents } from "nanoevents";
import { expect, test, vi } from "vitest";
import { announceEvents } from "../hosts/frame";
import type { Catalogue, JudgedRun } from "../runtime/protocol";
import { OwnLevel } from "../state/own-level";
import { GRAPH } from "../state/puzzle";
import type { HostEvents } from "../state/services";
import { shownTitle } from "../state/titles";
import { CAT, makeMoves, newTab, openPlay } from "./support";

vi.hoisted(() => {
  const texts = {
    "Untitled puzzle": ["Sin título"],
    "Untitled graph": ["Grafo"],
    "Untitled graph {number}": ["Grafo {number}"],
  };
  const page = { language: "es", texts, plural_forms: [] };
  globalThis.TRANSLATIONS = { page, engine: { ...page, texts: {} } };
});

const catalogue = {
  made_titles: [
    ["^Daily (?<date>[\\d-]{10})$", "Del día {date}"],
    ["^Easy puzzle (?<seed>.+)$", "Puzle fácil {seed}"],
  ],
} as Catalogue;

test.each([
  ["", "Sin título"],
  ["Daily 2027-03-04", "Del día 2027-03-04"],
  ["Easy puzzle 12", "Puzle fácil 12"],
  ["Daily bread", "Daily bread"],
  ["Jigsaw puzzle 2", "Jigsaw puzzle 2"],
])("the stored title %j is shown as %j", (stored, shown) => {
  expect(shownTitle(stored, catalogue)).toBe(shown);
});

test("untitled graphs are numbered, stored in English and shown translated", () => {
  const { saved } = newTab();
  for (const text of ["S -> G 1", "S -> G 2"])
    new OwnLevel({ text }, saved, () => {}).save(text, { game: GRAPH, title: "" }, GRAPH);
  const titles = saved.ownLevels
    .all()
    .map(([, { title }]) => title)
    .sort();
  expect(titles).toEqual(["Untitled graph", "Untitled graph 2"]);
  expect(titles.map((title) => shownTitle(title, catalogue))).toEqual(["Grafo", "Grafo 2"]);
});

test("a play of one of the site's levels shows the translated title, and stores the written one", async () => {
  const tab = newTab();
  const puzzle = { key: "a", bundledId: "a", title: "Bocado", text: `title: Bite\n\n${CAT}` };
  const play = await openPlay(tab, puzzle);
  await makeMoves(play, "E");
  play.close();
  expect(play.about.value.title).toBe("Bocado");
  expect(tab.saved.plays.get("a")?.summary?.title).toBe("Bite");
});

test("the element's event has the translated reason, and a host's log has only its code", () => {
  const events: HostEvents = createNanoEvents();
  const posted: { data?: object }[] = [];
  announceEvents(events, (message) => posted.push(message));
  const result = { passed: false, code: "no-route", reason: "No hay ruta." } as JudgedRun;
  events.emit("programJudged", result, { game: "cat", source: "" });
  expect(posted[0]?.data).toMatchObject({ code: "no-route", reason: "No hay ruta." });
  expect(posted[1]?.data).toEqual({ passed: false, code: "no-route", score: 0 });
});
