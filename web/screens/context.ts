// What every screen is given by the page that it is on.
import type { ReadonlySignal } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useLayoutEffect, useMemo } from "preact/hooks";
import type { Download } from "../runtime/download";
import { Play } from "../state/play";
import type { Puzzle } from "../state/puzzle";
import type { Mode, ModeOptions, PuzzleSource, Route } from "../state/route";
import type { Services } from "../state/services";
import type { Question } from "../ui/dialog";

export interface PageOptions {
  /** Inside someone else's page, whose focus, scrolling and history are not ours. */
  isEmbedded: boolean;
  /** Whether a score is likely to count, so that the player is warned before losing it. */
  isGraded?: boolean;
  /** The modes that the bar offers. */
  modes: readonly Mode[];
  /** Helps that are left out: any of hint, solve and lab. */
  hidden: readonly string[];
  /** The code that the editor starts with, in place of the game's own. */
  starter?: string;
  /** What Next level goes through: a game's campaign, or all the catalogue's levels. */
  sequence?: "campaign" | "pack";
}

export interface Navigation {
  /** What the address now says. `rename` changes this without opening anything. */
  displayedRoute: ReadonlySignal<Route>;
  href(route: Route): string;
  /** The full URL of an href, or of one of the site's files. */
  url(href: string): URL;
  go(route: Route): void;
  reload(): void;
  /** Gives the level that is on the page a better address. Back returns from a new place. */
  rename(source: PuzzleSource, isNewPlace?: boolean): void;
  /** Keeps the screen's settings in the address. */
  setOptions(options: ModeOptions): void;
}

export interface App extends Services {
  options: PageOptions;
  navigation: Navigation;
  download: Download;
  /** `guide` is the address of the manual's page about them. */
  languages: { all: string[]; guide: string; choose(language: string): void };
  confirm(question: Question): Promise<boolean>;
}

export const AppContext = createContext<App | null>(null);
export const useApp = (): App => useContext(AppContext) as App;

/** The settings that the address now has. */
export function useModeOptions(): ModeOptions {
  const route = useApp().navigation.displayedRoute.value;
  return route.screen === "level" ? route.options : {};
}

/** The saved work. The component is drawn again whenever any of it changes, in any tab. */
export function useSavedWork(): App["saved"] {
  const { saved } = useApp();
  saved.store.revision.value; // Reading a signal subscribes the component to it.
  return saved;
}

/** A play that lasts as long as the component. */
export function usePlay(puzzle: Puzzle): Play {
  const app = useApp();
  const play = useMemo(() => new Play(puzzle, app), [puzzle]);
  useLayoutEffect(() => {
    const stopListening = app.events.on("aboutToReopen", () => play.close());
    return () => {
      stopListening();
      play.close();
    };
  }, [play]);
  return play;
}
