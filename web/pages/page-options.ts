// Options that any of the pages can be given, in its address or by the package that holds it.
import { fingerprint } from "../storage/fingerprint";

export const parameter = (name: string): string | undefined =>
  new URLSearchParams(location.search).get(name) ?? undefined;

export const hiddenHelps = (): string[] =>
  (document.body.dataset.hide ?? parameter("hide") ?? "").toLowerCase().split(/[\s,]+/);

/** Sites that share a host keep their saved work apart by their folder. */
export const sitePrefix = (): string => `mazework:${new URL(".", location.href).pathname}:`;

/** Embeds keep theirs apart by their id, or else by their level. */
export function embedPrefix(): string {
  const id = parameter("id") || parameter("level") || fingerprint(location.hash);
  return `${sitePrefix().slice(0, -1)}embed.html?${encodeURIComponent(id)}:`;
}
