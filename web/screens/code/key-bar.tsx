import { insertBracket } from "@codemirror/autocomplete";
import {
  cursorCharLeft,
  cursorCharRight,
  indentLess,
  indentMore,
  redo,
  undo,
} from "@codemirror/commands";
import type { EditorState } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { t, tc } from "../../runtime/language";
import { Icon } from "../../ui/controls";
import { namesAtCaret, namesDefinedIn, type Terms, textFor } from "./names";

/** A frame is not told where the keyboard is, so there the bar stays under a short editor. */
const IS_FRAMED = window.top !== window;
const CARET_MARGIN_PIXELS = 24;

type Key = [name: string, face: ComponentChildren, press: (view: EditorView) => unknown];

function type(
  view: EditorView,
  insert: string,
  { from, to }: { from: number; to: number } = view.state.selection.main,
): void {
  view.dispatch({
    changes: { from, to, insert },
    selection: { anchor: from + insert.length },
    userEvent: "input.type",
    scrollIntoView: true,
  });
}

const sign = (name: string, text: string): Key => [name, text, (view) => type(view, text)];
const pair = (name: string, text: string): Key => [
  name,
  text,
  (view) => {
    const both = insertBracket(view.state, text.charAt(0));
    if (both) view.dispatch(both);
    else type(view, text.charAt(0));
  },
];

/** The first eight fit on the narrowest phone. */
const KEYS: Key[] = [
  [tc("a key for typing code", "Outdent"), "⇤", indentLess],
  [tc("a key for typing code", "Indent"), "⇥", indentMore],
  pair(tc("a key for typing code", "Round brackets"), "()"),
  pair(tc("a key for typing code", "Square brackets"), "[]"),
  [tc("a key for typing code", "Caret right"), <Icon key="" name="arrow" />, cursorCharRight],
  sign(tc("a key for typing code", "Colon"), ":"),
  sign(tc("a key for typing code", "Equals"), "="),
  sign(tc("a key for typing code", "Comma"), ","),
  sign(tc("a key for typing code", "Dot"), "."),
  sign(tc("a key for typing code", "Underscore"), "_"),
  pair(tc("a key for typing code", "Quotes"), '""'),
  sign(tc("a key for typing code", "Plus"), "+"),
  sign(tc("a key for typing code", "Minus"), "-"),
  sign(tc("a key for typing code", "Times"), "*"),
  sign(tc("a key for typing code", "Less than"), "<"),
  sign(tc("a key for typing code", "Greater than"), ">"),
  sign(tc("a key for typing code", "Not equal"), "!="),
  sign(tc("a key for typing code", "Hash"), "#"),
  pair(tc("a key for typing code", "Braces"), "{}"),
  [
    tc("a key for typing code", "Caret left"),
    <Icon key="" name="arrow" turn={Math.PI} />,
    cursorCharLeft,
  ],
  [tc("a key for typing code", "Redo typing"), <Icon key="" name="redo" />, redo],
];

interface Props {
  view: EditorView;
  state: EditorState;
  terms: Terms;
  given: string[];
  onRun(): void;
}

/** On a touch screen: the names in scope, Run, and the keys that a phone's keyboard hides. */
export function KeyBar({ view, state, terms, given, onRun }: Props) {
  const bar = useRef<HTMLFieldSetElement>(null);
  const givenNames = useMemo(() => given.flatMap(namesDefinedIn), [given.join()]);
  const { names, ...word } = namesAtCaret(state, givenNames, terms);
  const place = () => bar.current && placeBar(bar.current);
  function reveal(): void {
    if (bar.current) revealCaret(view, bar.current);
  }

  useEffect(reveal, [state.doc, state.selection]);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    visualViewport?.addEventListener("scroll", place, { signal });
    visualViewport?.addEventListener("resize", reveal, { signal });
    view.contentDOM.addEventListener("focus", place, { signal });
    return () => listening.abort();
  }, [view]);

  const button = ([name, face, press]: Key) => (
    <button
      type="button"
      key={name}
      tabIndex={-1}
      aria-label={name}
      onClick={() => {
        endComposition(view);
        press(view);
        view.focus();
      }}
    >
      {face}
    </button>
  );
  /** Puts the keyboard away, since the result is under it. */
  function run(): void {
    onRun();
    view.contentDOM.blur();
    const below = view.dom.getBoundingClientRect().bottom - innerHeight / 3;
    if (!IS_FRAMED && below > 0) scrollBy(0, below);
  }
  return (
    <fieldset
      class={`key-bar ${IS_FRAMED ? "framed" : "docked"}`}
      aria-label={t("Keys for code")}
      ref={bar}
      // The editor must keep the focus, or the phone's keyboard would close.
      onMouseDown={(event) => event.preventDefault()}
    >
      {button([tc("a key for typing code", "Undo typing"), <Icon key="" name="undo" />, undo])}
      <div class="names" translate={false} ref={(row) => row?.scrollTo(0, 0)}>
        {names.map((name) => button([name, name, () => type(view, textFor(name), word)]))}
      </div>
      <button
        type="button"
        class="primary"
        tabIndex={-1}
        aria-label={t("Run the program")}
        onClick={run}
      >
        {tc("a program", "Run")}
      </button>
      <div class="signs" translate={false}>
        {KEYS.map(button)}
      </div>
    </fieldset>
  );
}

/**
 * Android's keyboards compose each word, and would write their next one over the key's text.
 * Only a blur ends that. The focus is back before the keyboard can close.
 */
function endComposition(view: EditorView): void {
  if (!view.compositionStarted) return;
  view.contentDOM.blur();
  view.focus();
}

/** A keyboard may cover the page without resizing it. Only the visual viewport shows that. */
function placeBar({ style }: HTMLElement): void {
  if (!visualViewport) return;
  const { offsetLeft, offsetTop, width, height } = visualViewport;
  style.setProperty("--left", `${offsetLeft}px`);
  style.setProperty("--width", `${width}px`);
  style.setProperty("--bottom", `${offsetTop + height}px`);
}

function revealCaret(view: EditorView, bar: HTMLElement): void {
  placeBar(bar);
  const { head, empty } = view.state.selection.main;
  if (!view.hasFocus || !empty) return;
  if (IS_FRAMED) {
    bar.scrollIntoView({ block: "nearest" });
    return;
  }
  const caret = view.coordsAtPos(head);
  if (!caret) return;
  const scroller = view.scrollDOM.getBoundingClientRect();
  const hidden = Math.max(0, caret.bottom - scroller.bottom);
  view.scrollDOM.scrollTop += hidden;
  const covered = caret.bottom - hidden + CARET_MARGIN_PIXELS - bar.getBoundingClientRect().top;
  if (covered > 0) scrollBy(0, covered);
}
