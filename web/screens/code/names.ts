// The names that the editor offers to type.
import type { CompletionSource } from "@codemirror/autocomplete";
import { pythonLanguage } from "@codemirror/lang-python";
import { syntaxTree } from "@codemirror/language";
import type { EditorState } from "@codemirror/state";

type SyntaxNode = ReturnType<typeof syntaxTree>["topNode"];
/** The reference: each term, such as `cat.move(word)`, with its meaning. */
export type Terms = [string, string][];

const WORDS = "if for in not return while and or else elif None True False len range".split(" ");
const METHODS = "append add pop extend update items get remove reverse".split(" ");
const BEING_TYPED = /(?:([\p{L}\d_]*)(\.))?([\p{L}\d_]*)$/u;

const membersOf = (owner: string, terms: Terms) =>
  terms.flatMap(([term, info]) =>
    Array.from(term.matchAll(/(\w+)\.(\w+)(\([^)]*\))?/g))
      .filter((match) => match[1] === owner)
      .map(([, , label = "", detail]) => ({
        label,
        detail,
        info,
        type: detail ? "method" : "property",
      })),
  );

/** Completes the given names, such as those after `cat.`, from the terms of the reference. */
export const completeMembers =
  (terms: Terms): CompletionSource =>
  (context) => {
    const typed = context.matchBefore(/\w+\.\w*/);
    const [owner = ""] = typed?.text.split(".") ?? [];
    const options = membersOf(owner, terms);
    return typed && options.length
      ? { from: typed.from + owner.length + 1, options, validFor: /^\w*$/ }
      : null;
  };

/** The functions, classes, imports and variables at the top level of a file. */
function globalsOf(script: SyntaxNode, source: string): string[] {
  return script.getChildren("Statement").flatMap((statement) => {
    if (!/Definition|Assign|Import/.test(statement.name)) return [];
    const names = statement.getChildren("VariableName", statement.getChild("import")?.name);
    return names.map(({ from, to }) => source.slice(from, to));
  });
}

export const namesDefinedIn = (source: string): string[] =>
  globalsOf(pythonLanguage.parser.parse(source).topNode, source);

/** The names in the top-level statement that the caret is in, nearest first. */
function namesAround(state: EditorState, caret: number): string[] {
  const found: { name: string; distance: number }[] = [];
  // The parser ends a function at its last statement, which may be above the caret.
  const statement = syntaxTree(state)
    .topNode.getChildren("Statement")
    .findLast(({ from }) => from < caret);
  if (!/^\s/.test(state.doc.lineAt(caret).text)) return [];
  statement?.cursor().iterate(({ name, from, to }) => {
    if (name === "VariableName" && (caret < from || caret > to))
      found.push({ name: state.sliceDoc(from, to), distance: Math.abs(caret - from) });
  });
  return found.sort((a, b) => a.distance - b.distance).map(({ name }) => name);
}

/** What could finish the word before the caret, and the text that it would replace. */
export function namesAtCaret(state: EditorState, given: string[], terms: Terms) {
  const { from: caret, to } = state.selection.main;
  const before = state.sliceDoc(state.doc.lineAt(caret).from, caret);
  const [, owner = "", dot, typed = ""] = BEING_TYPED.exec(before) ?? [];
  const members = membersOf(owner, terms).map(({ label }) => label);
  const globals = globalsOf(syntaxTree(state).topNode, state.doc.toString());
  const afterDot = members.length ? members : METHODS;
  const all = dot ? afterDot : [...namesAround(state, caret), ...given, ...globals, ...WORDS];
  // `pass` only holds a place, so any name may replace it.
  const start = typed === "pass" ? "" : typed.toLowerCase();
  const names = [...new Set(all)].filter((name) => name.toLowerCase().startsWith(start));
  const wordEnd = typed ? (state.wordAt(caret)?.to ?? to) : to;
  return { from: caret - typed.length, to: Math.max(to, wordEnd), names };
}

/** A keyword that is always followed by more comes with its space. */
export const textFor = (name: string): string =>
  /^(if|elif|for|in|not|return|while|and|or)$/.test(name) ? `${name} ` : name;
