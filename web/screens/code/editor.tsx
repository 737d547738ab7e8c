import { autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, showPanel } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../runtime/language";
import type { CodeState } from "../../state/code";
import { textOf } from "../../state/program-jobs";
import { indentBlankLines, isEdit, programText } from "./blank-lines";
import { KeyBar } from "./key-bar";
import { completeMembers, type Terms } from "./names";

const IS_TOUCH = matchMedia("(pointer: coarse)").matches;

const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], class: "keyword" },
  { tag: [tags.string, tags.number], class: "literal" },
  { tag: tags.comment, class: "comment" },
]);

const pointAt = StateEffect.define<number | null>();
const pointedLine = StateField.define({
  create: () => Decoration.none,
  update(old, transaction) {
    const { effects, state, changes } = transaction;
    const effect = effects.find((each) => each.is(pointAt));
    if (!effect) return isEdit(transaction) ? Decoration.none : old.map(changes);
    if (!effect.value || effect.value > state.doc.lines) return Decoration.none;
    return Decoration.set(
      Decoration.line({ class: "pointed" }).range(state.doc.line(effect.value).from),
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** The rest of a wrapped line goes in further than its start, or it would look like a statement. */
const hangingIndent = EditorView.decorations.compute(["doc"], ({ doc }) =>
  Decoration.set(
    Array.from({ length: doc.lines }, (_, index) => {
      const { text, from } = doc.line(index + 1);
      const depth = Math.min(text.length - text.trimStart().length, 20) + 2;
      const style = `padding-left: calc(6px + ${depth}ch); text-indent: -${depth}ch`;
      return Decoration.line({ attributes: { style } }).range(from);
    }),
  ),
);

const INDENTATION = Decoration.mark({ class: "indentation" });
const BREAK_AFTER = Decoration.mark({ class: "break-after" });
/** A line may wrap after a comma or the bracket of a call, but not straight after its indentation. */
const wrapPoints = EditorView.decorations.compute(["doc"], ({ doc }) =>
  Decoration.set(
    Array.from(doc.toString().matchAll(/^( +)|\w[([](?![)\]])|,(?=\S)/gm), (match) => {
      const end = match.index + match[0].length;
      return match[1] ? INDENTATION.range(match.index, end) : BREAK_AFTER.range(end - 1, end);
    }),
  ),
);

const RUN_KEY = /Mac|iP/.test(navigator.platform) ? "⌘" : "Ctrl";
const KEYS_HELP = t("Esc then Tab leaves. {key}+Enter runs.", { key: RUN_KEY });
/** What CodeMirror itself tells a screen reader. */
const PHRASES = EditorState.phrases.of({
  // Translators: the list of names that could finish the word being typed.
  Completions: t("Completions"),
  "Selection deleted": t("Selection deleted"),
});
/** CodeMirror takes a time in ms, and ends the mode sooner at any other key. */
const UNTIL_NEXT_KEY = 1e9;

/** Tab indents only for someone who is editing. Someone who is passing through goes on. */
const tabMovesFocus = [
  EditorView.domEventObservers({
    focus: (_, view) => view.setTabFocusMode(UNTIL_NEXT_KEY),
    keyup: ({ key }, view) => key === "Escape" && view.setTabFocusMode(UNTIL_NEXT_KEY),
    click: (_, view) => view.setTabFocusMode(false),
  }),
  EditorView.contentAttributes.of({ "aria-description": KEYS_HELP }),
  showPanel.of(
    IS_TOUCH
      ? null
      : () => ({
          dom: Object.assign(document.createElement("div"), { textContent: KEYS_HELP }),
        }),
  ),
];

interface Props {
  source: string;
  /** The editor points at the line that its run has reached. */
  code: CodeState;
  /** Its name, unless it is the program's main file. */
  file?: string;
  /** Without this, it can only be read. */
  onChange?(source: string): void;
  terms: Terms;
  /** The source of any code that the program may call. */
  given?: string[];
  /** Whether long lines wrap, so that none of a comment is out of sight. On a touch screen they always do. */
  wraps?: boolean;
  onRun(): void;
}

export function Editor(props: Props) {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | null>(null);
  const latest = useRef(props);
  latest.current = props;
  const [typedState, setTypedState] = useState<EditorState | null>(null);
  const hasKeyBar = IS_TOUCH && !!props.onChange;
  const line = props.code.lineIn(props.source, props.file);

  useLayoutEffect(() => {
    function run(): boolean {
      latest.current.onRun();
      return true;
    }
    function runTo({ state }: EditorView, position: number, isBack = false): boolean {
      const { code, source, file = "" } = latest.current;
      const run = code.shown.value;
      if (run && textOf(run, file) === source)
        code.debugger.value?.runTo(state.doc.lineAt(position).number, isBack ? -1 : 1, file);
      return true;
    }
    const numbers = lineNumbers({
      domEventHandlers: {
        click: (editor, { from }, event) => runTo(editor, from, (event as MouseEvent).shiftKey),
      },
    });
    const runToCursor = (editor: EditorView) => runTo(editor, editor.state.selection.main.head);
    view.current = new EditorView({
      parent: parent.current as HTMLElement,
      doc: props.source,
      extensions: [
        [numbers, history(), bracketMatching(), indentOnInput(), indentUnit.of("    ")],
        [
          python(),
          syntaxHighlighting(COLOURS),
          pointedLine,
          EditorState.readOnly.of(!props.onChange),
        ],
        tabMovesFocus,
        PHRASES,
        indentBlankLines,
        props.wraps || IS_TOUCH ? [EditorView.lineWrapping, hangingIndent, wrapPoints] : [],
        // The key bar has the names, and a list would cover what little code is in sight.
        hasKeyBar
          ? [closeBrackets(), keymap.of(closeBracketsKeymap)]
          : autocompletion({
              override: [(context) => completeMembers(latest.current.terms)(context)],
              icons: false,
            }),
        keymap.of([
          { key: "Mod-Enter", run },
          { key: "Mod-Shift-Enter", run: runToCursor },
          indentWithTab,
          ...defaultKeymap,
          ...historyKeymap,
        ]),
        EditorView.contentAttributes.of({ "aria-label": t("Your program"), tabindex: "0" }),
        EditorView.updateListener.of(({ transactions, state }) => {
          if (transactions.some(isEdit)) latest.current.onChange?.(programText(state));
          if (hasKeyBar) setTypedState(state);
        }),
      ],
    });
    if (hasKeyBar) setTypedState(view.current.state);
    return () => view.current?.destroy();
  }, []);

  // Text from outside comes in as an edit, so that Ctrl+Z brings back what it replaced.
  useLayoutEffect(() => {
    const { state } = view.current as EditorView;
    if (programText(state) === props.source) return;
    view.current?.dispatch({ changes: { from: 0, to: state.doc.length, insert: props.source } });
  }, [props.source]);

  useLayoutEffect(() => {
    const editor = view.current as EditorView;
    editor.dispatch({ effects: pointAt.of(line) });
    if (!line || line > editor.state.doc.lines) return;
    // Scrolls the editor alone: on a phone the page must stay on the board.
    const { from } = editor.state.doc.line(line);
    function reveal(): void {
      const { top, bottom } = editor.lineBlockAt(from);
      const { scrollTop, clientHeight } = editor.scrollDOM;
      if (top < scrollTop || bottom > scrollTop + clientHeight)
        editor.scrollDOM.scrollTop = top - clientHeight / 2;
    }
    editor.requestMeasure({ read() {}, write: reveal }); // A new editor has yet to measure its lines.
  }, [line]);

  return (
    <>
      <div class="source-editor" ref={parent} />
      {view.current && typedState && (
        <KeyBar
          view={view.current}
          state={typedState}
          terms={props.terms}
          given={props.given ?? []}
          onRun={props.onRun}
        />
      )}
    </>
  );
}
