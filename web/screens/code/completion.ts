import type { CompletionSource } from "@codemirror/autocomplete";

/** Completes the given names, such as those after `cat.`, from the terms of the reference. */
export const givenNames =
  (terms: [string, string][]): CompletionSource =>
  (context) => {
    const typed = context.matchBefore(/\w+\.\w*/);
    const [owner = ""] = typed?.text.split(".") ?? [];
    const options = terms.flatMap(([term, info]) =>
      Array.from(term.matchAll(/(\w+)\.(\w+)(\([^)]*\))?/g))
        .filter((match) => match[1] === owner)
        .map(([, , label = "", detail]) => ({
          label,
          detail,
          info,
          type: detail ? "method" : "property",
        })),
    );
    return typed && options.length
      ? { from: typed.from + owner.length + 1, options, validFor: /^\w*$/ }
      : null;
  };
