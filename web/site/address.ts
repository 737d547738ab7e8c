// The address bar says what is shown. Links change it without a reload, to keep Python warm.
import { signal } from "@preact/signals";
import { IS_GUEST } from "./setting";

export const address = signal(new URL(location.href));

/** The address as it now reads, which `rename` may have changed. */
export const spelling = signal(address.value);

function arrive(): void {
  spelling.value = address.value = new URL(location.href);
}

export function go(href: string): void {
  // A frame shares its history with its host.
  history[IS_GUEST ? "replaceState" : "pushState"](null, "", href);
  arrive();
  if (!IS_GUEST) scrollTo(0, 0);
}

/** Gives what is on the page a better address, without opening it anew. */
export function rename(href: string): void {
  history.replaceState(null, "", href);
  spelling.value = new URL(location.href);
}

/** A link to this page. Slashes stay readable, since level ids have them. */
export function href(query: Record<string, string> = {}, hash = ""): string {
  const search = new URLSearchParams(query).toString().replaceAll("%2F", "/");
  return `${location.pathname}${search && `?${search}`}${hash}`;
}

export function followLinks(): void {
  addEventListener("popstate", arrive);
  addEventListener("click", (event) => {
    const link = (event.target as Element).closest?.("a");
    const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
    if (!link || !isPlain || link.target || link.download) return;
    if (link.origin !== location.origin || link.pathname !== location.pathname) return;
    event.preventDefault();
    go(link.href);
  });
}
