// The address bar says what is shown. Links change it without a reload, to keep Python warm.
import { signal } from "@preact/signals";

export const address = signal(new URL(location.href));

export function go(href: string, how: "pushState" | "replaceState" = "pushState"): void {
  history[how](null, "", href);
  address.value = new URL(location.href);
  if (how === "pushState") scrollTo(0, 0);
}

/** A link to this page. Slashes stay readable, since level ids have them. */
export function href(query: Record<string, string> = {}, hash = ""): string {
  const search = new URLSearchParams(query).toString().replaceAll("%2F", "/");
  return `${location.pathname}${search && `?${search}`}${hash}`;
}

export function followLinks(): void {
  addEventListener("popstate", () => {
    address.value = new URL(location.href);
  });
  addEventListener("click", (event) => {
    const link = (event.target as Element).closest?.("a");
    const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
    if (!link || !isPlain || link.target || link.download) return;
    if (link.origin !== location.origin || link.pathname !== location.pathname) return;
    event.preventDefault();
    go(link.href);
  });
}
