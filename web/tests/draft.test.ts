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
