import { expect, test } from "vitest";
import { Draft } from "../state/draft";
import { newTab, until } from "./support";

test("a stroke is undone as one, and the first change saves a level of one's own", async () => {
  const tab = newTab();
  const ids: string[] = [];
  const draft = new Draft({ text: "B..\n..T" }, tab, (id) => ids.push(id));
  const stroke = {};
  draft.paint([[0, 1]], "+", stroke);
  draft.paint([[1, 1]], "+", stroke);
  await until(() => draft.text.value.includes("B+.\n.+T") && draft.finding.value);
  expect(draft.finding.value).toMatchObject({ ok: false, code: "out-of-reach", cell: [1, 2] });
  draft.undo();
  await draft.unfinished;
  expect(tab.saved.ownLevels.all()).toMatchObject([
    [ids[0], { text: "B..\n..T", game: "redbeard" }],
  ]);
});

test("Undo does not carry one level into the next that is opened", async () => {
  const tab = newTab();
  const draft = new Draft({ text: "B..T" }, tab, () => {});
  draft.text.write("A\nB...T");
  draft.open("title: Second\ne~t");
  await draft.undo();
  const texts = tab.saved.ownLevels.all().map(([, { text }]) => text);
  expect(texts.sort()).toEqual(["A\nB...T", "title: Second\ne~t"]);
});

test("a level with a bad tile is shown and saved under its own map, title and game", async () => {
  const tab = newTab();
  const draft = new Draft({ text: "title: First\nB..T" }, tab, () => {});
  draft.open("title: Second\ne~~?\n~~~t");
  await until(() => draft.text.value.includes("Second") && draft.finding.value);
  expect(draft.finding.value).toMatchObject({ ok: false, cell: [0, 3] });
  expect(draft.preview.value?.view.rows).toHaveLength(2);
  expect(tab.saved.ownLevels.all()[0]?.[1]).toMatchObject({ game: "ecco", title: "Second" });
});
