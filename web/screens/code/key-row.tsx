import { indentLess, indentMore, redo, undo } from "@codemirror/commands";
import type { EditorView } from "@codemirror/view";

type Key = [name: string, face: string, press: (view: EditorView) => unknown];

/** Types `text` in place of the selection. A pair of brackets is typed with the cursor between. */
const typing = (name: string, text: string): Key => [
  name,
  text,
  (view) => {
    const { from, to } = view.state.selection.main;
    view.dispatch({
      changes: { from, to, insert: text },
      selection: { anchor: from + 1 },
      userEvent: "input.type",
      scrollIntoView: true,
    });
  },
];
const KEYS: Key[] = [
  ["Indent", "⇥", indentMore],
  ["Outdent", "⇤", indentLess],
  typing("Round brackets", "()"),
  typing("Square brackets", "[]"),
  typing("Colon", ":"),
  ["Undo typing", "↶", undo],
  typing("Equals", "="),
  typing("Underscore", "_"),
  typing("Quotes", '""'),
  typing("Braces", "{}"),
  ["Redo typing", "↷", redo],
];

/** The keys that a phone's keyboard hides. */
export const KeyRow = ({ editor }: { editor: { current: EditorView | null } }) => (
  <fieldset class="key-row mono" aria-label="Keys for code">
    {KEYS.map(([name, face, press]) => (
      <button
        type="button"
        key={name}
        aria-label={name}
        // The editor must keep the focus, or the phone's keyboard would close.
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => {
          if (editor.current) press(editor.current);
          editor.current?.focus();
        }}
      >
        {face}
      </button>
    ))}
  </fieldset>
);
