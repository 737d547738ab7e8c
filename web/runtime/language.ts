// The reader's language. English stays in the source, and is the key to each translation, as in
// gettext. A page loads its language before its other scripts, so a constant may call `t`.

import type { TranslationsJson } from "./protocol";

declare global {
  /** Set by the language's own script. English has none. */
  var TRANSLATIONS: Record<"page" | "engine", TranslationsJson> | undefined;
}

type Fields = Record<string, string | number>;

const page = globalThis.TRANSLATIONS?.page;
const texts = new Map(Object.entries(page?.texts ?? {}) as [string, string[]][]);

export const language = page?.language ?? "en";
export const engineTranslations = globalThis.TRANSLATIONS?.engine;

/** A text in the reader's language. `{name}` stands for a field. */
export const t = (text: string, fields: Fields = {}): string =>
  fill(texts.get(text)?.[0] ?? text, fields);

/** The form that goes with a number, which is also the field `count`. */
export function tn(one: string, many: string, count: number, fields: Fields = {}): string {
  const whole = Math.abs(Math.trunc(count));
  const form = page?.plural_forms[Math.min(whole, 100 + (whole % 100))] ?? 0;
  return fill(texts.get(one)?.[form] ?? (count === 1 ? one : many), { count, ...fields });
}

/** For a short text that means different things in different places. */
export const tc = (context: string, text: string): string =>
  texts.get(`${context}\x04${text}`)?.[0] ?? text;

/** Whole sentences, one after another. A wide full stop brings its own space. */
export const sentences = (...parts: (string | false | null | undefined)[]): string =>
  parts
    .filter(Boolean)
    .join(" ")
    .replace(/([。？！]) /g, "$1");

export const list = (items: readonly string[]): string =>
  items.join(tc("between the items of a list", ", "));

/** It keeps Python's decimal point in every language, since programs print numbers beside it. */
export const formatNumber = (number: number): string =>
  number.toLocaleString("en").replaceAll(",", tc("between thousands", ","));

/** In English the day comes before the month. */
export const formatDate = (date: Date, options: Intl.DateTimeFormatOptions): string =>
  date.toLocaleString(language === "en" ? "en-GB" : language, options);

export const fill = (text: string, fields: Fields): string =>
  text.replace(/\{(\w+)\}/g, (whole, name) => {
    const value = fields[name] ?? whole;
    return typeof value === "number" ? formatNumber(value) : value;
  });
