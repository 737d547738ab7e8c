// A starter's blank line has no indentation. The editor indents it for as long as the caret is there.
import { indentUnit, syntaxTree } from "@codemirror/language";
import {
  EditorSelection,
  EditorState,
  type Line,
  StateEffect,
  StateField,
  Transaction,
} from "@codemirror/state";
import { EditorView, ViewPlugin } from "@codemirror/view";

type Span = { from: number; to: number };

const indentOf = ({ text }: Line): string => text.slice(0, -text.trimStart().length);
const isBlank = ({ text }: Line): boolean => !text.trim();
const isComment = ({ text }: Line): boolean => text.trimStart().startsWith("#");
const LEAVES_BLOCK = /^(Return|Raise|Break|Continue)Statement$/;

function nearestWritten({ doc }: EditorState, line: Line, direction: 1 | -1): Line | null {
  for (let at = line.number + direction; at >= 1 && at <= doc.lines; at += direction)
    if (!isBlank(doc.line(at))) return doc.line(at);
  return null;
}

/** A blank line goes on from the line above, and is never further out than the line below. */
function indentFor(state: EditorState, line: Line): string {
  const above = nearestWritten(state, line, -1);
  const below = nearestWritten(state, line, 1);
  if (!above) return "";
  const least = below ? indentOf(below) : "";
  const atLeast = (indent: string) => (indent.length > least.length ? indent : least);
  if (isComment(above)) return atLeast(indentOf(above));

  // A statement may have begun on an earlier line.
  let node = syntaxTree(state).resolveInner(above.from + indentOf(above).length, 1);
  while (node.parent && !node.type.is("Statement")) node = node.parent;
  const indent = indentOf(node.parent ? state.doc.lineAt(node.from) : above);
  if (LEAVES_BLOCK.test(node.name)) return least;
  const opensBlock = /^[^#]*:\s*(#.*)?$/.test(above.text);
  if (opensBlock && least.length <= indent.length) return indent + state.facet(indentUnit);
  return atLeast(indent);
}

const setTemporaryIndent = StateEffect.define<Span | null>();
/** The spaces that are in the editor but not yet in the program. Any edit keeps them. */
const temporaryIndent = StateField.define<Span | null>({
  create: () => null,
  update(old, { effects, docChanged }) {
    const effect = effects.find((each) => each.is(setTemporaryIndent));
    if (effect) return effect.value;
    return docChanged ? null : old;
  },
});

export const isEdit = ({ docChanged, effects }: Transaction): boolean =>
  docChanged && !effects.some((each) => each.is(setTemporaryIndent));

/** The editor's text, without any temporary indentation. */
export function programText(state: EditorState): string {
  const { from, to } = state.field(temporaryIndent) ?? { from: 0, to: 0 };
  return state.sliceDoc(0, from) + state.sliceDoc(to);
}

// Real spaces, put in before the first key, since a change during composition can cancel it.
const followCaret = EditorState.transactionFilter.of((move) => {
  const { startState: state, selection } = move;
  if (move.docChanged || !selection?.main.empty || state.readOnly) return move;
  const line = state.doc.lineAt(selection.main.head);
  const hasArrived = line.number !== state.doc.lineAt(state.selection.main.head).number;
  if (!hasArrived && !move.isUserEvent("select.pointer")) return move;

  const old = state.field(temporaryIndent);
  const caretAt = (position: number) =>
    EditorSelection.cursor(position, -1, undefined, selection.main.goalColumn);
  const insert = line.length ? "" : indentFor(state, line);
  if (!insert && (!old || old.from === line.from))
    return isBlank(line) ? [move, { selection: caretAt(line.to) }] : move;

  const changes = state.changes([old ?? [], { from: line.from, insert }]);
  const end = changes.mapPos(line.to, 1);
  return [
    move,
    {
      changes,
      selection: isBlank(line) ? caretAt(end) : undefined,
      effects: setTemporaryIndent.of(insert ? { from: end - insert.length, to: end } : null),
      annotations: Transaction.addToHistory.of(false),
      sequential: true,
    },
  ];
});

/** The first blank line inside a block, preferring one that is under a comment. */
export function placeToWrite(state: EditorState): number | undefined {
  const { doc } = state;
  const gaps = Array.from({ length: doc.lines }, (_, index) => doc.line(index + 1)).filter(
    (line) => isBlank(line) && indentFor(state, line),
  );
  return (gaps.find(({ number }) => isComment(doc.line(number - 1))) ?? gaps[0])?.to;
}

const startAtPlaceToWrite = ViewPlugin.define(() => ({ hasCaret: false }), {
  eventObservers: {
    // A tap or a click chooses a place of its own.
    pointerdown() {
      this.hasCaret = true;
    },
    focus(_, view) {
      const anchor = this.hasCaret || view.state.readOnly ? undefined : placeToWrite(view.state);
      this.hasCaret = true;
      if (anchor)
        view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor) });
    },
  },
});

export const indentBlankLines = [temporaryIndent, followCaret, startAtPlaceToWrite];
