import { type Signal, signal } from "@preact/signals";
import type { GameName } from "../runtime/protocol";
import type { Navigation } from "../screens/context";
import type { LevelRoute, ModeOptions, PuzzleSource, Route } from "../state/route";
import { formatRoute, parseRoute } from "./routes";

/** The page's options, which must survive a change of mode and a reload. */
const OPTIONS = ["id", "theme", "hide", "starter", "strict", "lang"];

/** The address bar. Links change it without a reload, so that Python keeps running. */
export class Address implements Navigation {
  /** What is open. It is a new object at each arrival, even at the same address. */
  readonly route: Signal<Route>;
  readonly displayedRoute: Signal<Route>;
  private readonly kept: Record<string, string>;

  constructor(
    private readonly games: readonly GameName[],
    private readonly isEmbedded: boolean,
  ) {
    const query = [...new URLSearchParams(location.search)];
    const options = query.filter(([key]) => OPTIONS.includes(key));
    this.kept = Object.fromEntries(options);
    this.route = signal(this.read());
    this.displayedRoute = signal(this.route.value);
    addEventListener("popstate", () => this.arrive());
    addEventListener("click", (event) => this.followLink(event));
  }

  href = (route: Route): string => location.pathname + formatRoute(route, this.kept);
  url = (href: string): URL => new URL(href, location.href);
  go = (route: Route): void => this.open(this.href(route));

  reload = (): void => location.reload();

  rename = (source: PuzzleSource, isNewPlace = false): void => {
    if (isNewPlace && !this.isEmbedded) history.pushState(null, "", location.href);
    this.rewrite({ source });
  };
  setOptions = (options: ModeOptions): void => this.rewrite({ options });

  private rewrite(change: Partial<LevelRoute>): void {
    const route = this.displayedRoute.value;
    if (route.screen !== "level") return;
    history.replaceState(null, "", this.href({ ...route, ...change }));
    this.displayedRoute.value = this.read();
  }

  private read(): Route {
    return parseRoute(new URL(location.href), this.games);
  }

  private open(href: string): void {
    // A frame shares its history with its host, so it must not add to it.
    history[this.isEmbedded ? "replaceState" : "pushState"](null, "", href);
    this.arrive();
    if (!this.isEmbedded) scrollTo(0, 0);
  }

  private arrive(): void {
    this.displayedRoute.value = this.route.value = this.read();
  }

  private followLink(event: MouseEvent): void {
    const link = (event.target as Element).closest?.("a");
    const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
    if (!link || !isPlain || link.target || link.download) return;
    if (link.getAttribute("href")?.startsWith("#")) return; // A place in a lesson.
    if (link.origin !== location.origin || link.pathname !== location.pathname) return;
    event.preventDefault();
    this.open(link.href);
  }
}
