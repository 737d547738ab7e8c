import { history, undo } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { indentUnit } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { expect, test } from "vitest";
import { indentBlankLines, isEdit, placeToWrite, programText } from "../screens/code/blank-lines";
import { namesAtCaret, namesDefinedIn } from "../screens/code/names";

const extensions = [python(), history(), indentUnit.of("    "), indentBlankLines];
const open = (doc: string) => EditorState.create({ doc, extensions });
const moveTo = (state: EditorState, anchor: number) => state.update({ selection: { anchor } });
/** The caret is moved to where the text has "|". */
const arriveAt = (marked: string) => moveTo(open(marked.replace("|", "")), marked.indexOf("|"));

test.each([
  ["def f():\n    while x:\n        # Do this:\n|\n    return 1", 8],
  ["def f():\n    for a in b:\n        c()\n    # Then this.\n|\n", 4],
  ["def f():\n    if x:  # Why.\n|", 8],
  ["def f():\n|\n  return 1", 2],
  ["def f():\n# At the margin.\n|\n    return 1", 4],
  ["def f():\n    a = g(1,\n          2)\n|", 4],
  ["def f():\n    if x:\n        return 1\n|\n    return 2", 4],
  ["def f():\n    return 1\n|\n\ndef g():\n    pass", 0],
  ["def f():\n\t# With a tab.\n|\n\treturn 1", 1],
  ["def f():\n    # Already indented.\n|    \n", 4],
  ["import math\n|\n", 0],
])("the caret on the blank line of %j is at column %i, with no edit", (marked, column) => {
  const move = arriveAt(marked);
  const { head } = move.state.selection.main;
  expect(head - move.state.doc.lineAt(head).from).toBe(column);
  expect(isEdit(move)).toBe(false);
  expect(programText(move.state)).toBe(marked.replace("|", ""));
});

const TWO_GAPS = "def f():\n    # One.\n|\n    # Two.\n\n    return 1";

test("lent indentation follows the caret, and is kept only where something is typed", () => {
  const first = arriveAt(TWO_GAPS).state;
  expect(moveTo(first, 0).newDoc.toString()).toBe(TWO_GAPS.replace("|", ""));
  const second = moveTo(first, first.doc.line(5).from).state;
  const typed = second.update(second.replaceSelection("x"));
  expect(isEdit(typed)).toBe(true);
  expect(programText(typed.state)).toBe("def f():\n    # One.\n\n    # Two.\n    x\n    return 1");
});

test("Undo brings back a replaced program after the caret has been on a blank line", () => {
  const insert = TWO_GAPS.replace("|", "");
  let { state } = open("mine = 1\n").update({ changes: { from: 0, to: 9, insert } });
  state = moveTo(state, TWO_GAPS.indexOf("|")).state;
  undo({
    state,
    dispatch(transaction) {
      state = transaction.state;
    },
  });
  expect(programText(state).trimEnd()).toBe("mine = 1");
});

test("the place to write is under a comment, if any blank line is", () => {
  const marked = "import a\n\ndef f():\n    b = 1\n\n    # Here.\n|\n    return b";
  expect(placeToWrite(open(marked.replace("|", "")))).toBe(marked.indexOf("|"));
  expect(placeToWrite(open("a = 1\n\nb = 2\n"))).toBeUndefined();
});

test("the names offered are those in scope that finish the word", () => {
  const given = namesDefinedIn("from heapq import heappop\ndef near(nope):\n    no = 1\nN = 2");
  expect(given).toEqual(["heappop", "near", "N"]);
  const offered = (typed: string) => {
    const source = `def other(nowhere):\n    pass\ndef f(name):\n    for node in name:\n        ${typed}|`;
    return namesAtCaret(arriveAt(source).state, given, [["cat.move(word)", ""]]).names;
  };
  expect(offered("n")).toEqual(["name", "node", "near", "N", "not", "None"]);
  expect(offered("pass").slice(0, 2)).toEqual(["name", "node"]);
  expect(offered("cat.")).toEqual(["move"]);
  expect(offered("name.a")).toEqual(["append", "add"]);
});
