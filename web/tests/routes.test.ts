import { expect, test } from "vitest";
import { formatRoute, parseRoute } from "../pages/routes";

const parse = (address: string) => parseRoute(new URL(address, "https://example.org"), ["cat"]);

test.each([
  ["", { screen: "home" }],
  ["?game=cat", { screen: "picker", game: "cat" }],
  ["?level=cat/01-first-bite&mode=code", { source: { id: "cat/01-first-bite" }, mode: "code" }],
  ["?level=a&mode=code&task=search&order=dfs", { options: { task: "search", order: "dfs" } }],
  ["?own=abc&mode=edit", { source: { kind: "own", id: "abc" }, mode: "edit" }],
  ["?game=cat&daily=2027-03-04", { source: { kind: "daily", date: "2027-03-04" } }],
  ["?game=cat&preset=easy&seed=a+b", { source: { kind: "generated", seed: "a b" } }],
  [
    "?game=cat&preset=easy&seed=7#s1=abc",
    { source: { kind: "link", generatedFrom: { preset: "easy" } } },
  ],
  ["?game=cat&new=", { source: { kind: "blank" } }],
  ["?mode=lab#map=B.T", { source: { kind: "text", encoded: "B.T" }, mode: "lab" }],
])("%s is read, and written back the same", (address, route) => {
  expect(parse(address)).toMatchObject(route);
  expect(formatRoute(parse(address))).toBe(address);
});

test.each(["#s1", "#map", "?game=chess&daily=2027-03-04"])("%s is a damaged link", (address) => {
  expect(parse(address)).toMatchObject({ source: { kind: "damaged" } });
});
