// Which language a page is in: the one that its address names, then the site's own, then the
// reader's choice, and then the browser's.

interface Languages {
  /** From this page to the site's folder. */
  root: string;
  /** What an assignment or a pack was made for. */
  fixed: string | null;
  /** English has no script. */
  files: Record<string, { catalogue: string; script?: string }>;
}

const CHOICE = "mazework:language";
const { root, fixed, files }: Languages = JSON.parse(
  document.querySelector("#languages")?.textContent ?? "",
);
/** A lesson has a page for each language. Any other page serves them all. */
const lessonLanguage = document.documentElement.dataset.writtenIn;

export const LANGUAGES = Object.keys(files);

export function filesOf(language: string): { catalogue: string; script?: string } {
  const { catalogue, script } = files[language] ?? { catalogue: "" };
  return { catalogue: root + catalogue, script: script && root + script };
}

/** `zh-TW` is `zh-Hant`, and `es-MX` is `es`. */
function nearest(tag: string | null | undefined): string | undefined {
  try {
    const { language, script, region } = new Intl.Locale(tag ?? "").maximize();
    const names = [`${language}-${region}`, `${language}-${script}`, language];
    return names.find((name) => LANGUAGES.includes(name));
  } catch {
    return undefined; // It names no language.
  }
}

function storedChoice(): string | null {
  try {
    return localStorage.getItem(CHOICE);
  } catch {
    return null; // Storage is blocked.
  }
}

const usualLanguage = (): string =>
  [fixed, storedChoice(), ...navigator.languages].map(nearest).find(Boolean) ?? "en";

export const chosenLanguage = (): string =>
  nearest(new URLSearchParams(location.search).get("lang")) ??
  (lessonLanguage && lessonLanguage !== "en" ? lessonLanguage : usualLanguage());

/** An address of this site, with `lang` only if the page there would choose another language. */
export function withLanguage(address: string, language: string): URL {
  const url = new URL(address);
  if (language === usualLanguage()) url.searchParams.delete("lang");
  else url.searchParams.set("lang", language);
  return url;
}

/** This page in a language, if that is another file. */
export function translatedPage(language: string): URL | undefined {
  if (!lessonLanguage || lessonLanguage === language) return;
  const folder = language === "en" ? "learn/" : `learn/${language}/`;
  const file = location.pathname.split("/").pop();
  return new URL(root + folder + file + location.search + location.hash, location.href);
}

export function switchLanguage(language: string): void {
  try {
    localStorage.setItem(CHOICE, language);
  } catch {
    // The address carries the choice instead.
  }
  const address = withLanguage(translatedPage(language)?.href ?? location.href, language);
  history.replaceState(null, "", address);
  location.reload();
}
