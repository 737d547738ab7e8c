import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { exportAll, importAll } from "../state/backup";
import { newStorage } from "./support";

const sample = (name: string) => readFileSync(`../tests/samples/v1/${name}`, "utf8");

test.each(["backup.json", "backup-with-code.json"])(
  "all of %s is readable, and exports as it came",
  (name) => {
    const { saved } = newStorage();
    importAll(saved, sample(name));
    const { store, ...collections } = saved;
    const readable = Object.values(collections).flatMap((collection) => collection.all());
    expect(readable).toHaveLength(store.entries().length);
    expect(JSON.parse(exportAll(saved))).toEqual(JSON.parse(sample(name)));
  },
);

test.each([
  ["{", "or it is cut off"],
  ["7", "not a Mazework backup"],
  ["{}", "not a Mazework backup"],
  ['{"format": "mazework-backup", "version": 2}', "newer Mazework"],
  ['{"format": "mazework-backup", "version": 1}', "damaged"],
  ['{"format": "mazework-backup", "version": 1, "saved": {"a": 1}}', "damaged"],
])("the backup %s is refused by name", (text, cause) => {
  expect(() => importAll(newStorage().saved, text)).toThrow(cause);
});

test.each([
  "{cut",
  '{"version": 2, "data": {"source": ""}}',
  '{"version": 1, "data": {"source": 5}}',
])("%s is set aside before anything takes its place", (text) => {
  const { saved, backend, warnings } = newStorage();
  backend.setItem("test:code:cat", text);
  expect(saved.programs.get("cat")).toBeNull();
  saved.programs.set("cat", { source: "new" });
  expect(saved.store.entries("aside:").map(([, kept]) => kept)).toEqual([text]);
  expect(warnings.at(-1)).toContain("set aside");
});

test("when storage is full, work is held for the page and what is stored is left alone", () => {
  const { saved, backend, warnings } = newStorage();
  backend.setItem("test:code:cat", "{cut");
  backend.quota = 0;
  saved.programs.set("cat", { source: "new" });
  expect([saved.programs.get("cat")?.source, backend.getItem("test:code:cat")]).toEqual([
    "new",
    "{cut",
  ]);
  expect(warnings.at(-1)).toContain("full");
});
