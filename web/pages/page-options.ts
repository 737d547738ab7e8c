// Options that any of the pages can be given, in its address or by the package that holds it.
import { fingerprint } from "../storage/fingerprint";

export const parameter = (name: string): string | undefined =>
  new URLSearchParams(location.search).get(name) ?? undefined;

export const hiddenHelps = (): string[] =>
  (document.body.dataset.hide ?? parameter("hide") ?? "").toLowerCase().split(/[\s,]+/);

/** The folder that holds index.html. This script is in assets/, which is beside it. */
export const SITE_ROOT = new URL("..", import.meta.url);

/** Sites that share a host keep their saved work apart by their folder. */
export const sitePrefix = (): string => `mazework:${SITE_ROOT.pathname}:`;

export const isStrict = (): boolean =>
  !["0", "no", "false", undefined].includes(document.body.dataset.strict ?? parameter("strict"));

const prefixOf = (id: string) =>
  `${sitePrefix().slice(0, -1)}embed.html?${encodeURIComponent(id)}:`;

/** Embeds keep theirs apart by their id, or else by their level. */
export const embedPrefix = (usualId = parameter("level") || fingerprint(location.hash)): string =>
  prefixOf(parameter("id") || usualId);

/** Moves work that was saved under the embed's former id to its present one. */
export function adoptFormerWork(): void {
  const formerId = parameter("former-id");
  if (!formerId) return;
  const [from, to] = [prefixOf(formerId), embedPrefix()];
  try {
    for (const key of Object.keys(localStorage).filter((each) => each.startsWith(from))) {
      const newKey = to + key.slice(from.length);
      if (localStorage.getItem(newKey) !== null) continue;
      localStorage.setItem(newKey, localStorage.getItem(key) ?? "");
      localStorage.removeItem(key);
    }
  } catch {
    // Storage is blocked or full. The work stays where it is, and the store warns of it.
  }
}
