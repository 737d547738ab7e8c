// What the pages share: making the services, loading the catalogue, and the first render.

import { type Signal, signal } from "@preact/signals";
import { createNanoEvents } from "nanoevents";
import { type ComponentChild, render } from "preact";
import { followTheme, reportHeight, runWhileOnScreen } from "../hosts/frame";
import {
  download as downloadAlone,
  downloadShared,
  partsLoader,
  STALL_MS,
} from "../runtime/download";
import { Engine, solvingEngines } from "../runtime/engine";
import { language, t } from "../runtime/language";
import type { Catalogue } from "../runtime/protocol";
import { WorkerTransport } from "../runtime/worker-transport";
import { type App, AppContext, type PageOptions } from "../screens/context";
import { ExportButton } from "../screens/home/backup";
import { helpWarning } from "../screens/level/help-warning";
import { hidesAnswers } from "../state/assignment";
import { mergeConflicts } from "../state/backup";
import { amountOfWork, hasUnsavedText, openSavedWork, type SavedWork } from "../storage/saved-work";
import { Store, type StoreOptions } from "../storage/store";
import { IconButton } from "../ui/controls";
import { Confirmation, Confirmer } from "../ui/dialog";
import { ErrorPanel } from "../ui/status";
import { Address } from "./address";
import { ignoreStrayTaps, surviveTranslation } from "./browser-fixes";
import { filesOf, LANGUAGES, switchLanguage, withLanguage } from "./language-choice";
import { reloadIfLevelIsNewer } from "./offline";
import { isStrict, parameter, SITE_ROOT } from "./page-options";

interface Page {
  options: PageOptions;
  storage: Omit<StoreOptions, "warn">;
  /** Called once, when the catalogue has arrived. */
  content(app: App, address: Address): ComponentChild;
}

export async function startPage({ options, storage, content }: Page): Promise<void> {
  const root = document.querySelector("#app") as HTMLElement;
  followTheme(parameter("theme"));
  document.documentElement.lang = language;
  addEventListener("click", keepLanguage, { capture: true });

  const fetching = fetchCatalogue();
  const download = options.isEmbedded ? downloadShared : downloadAlone;
  const partsFor = partsLoader(download);
  const newEngine = (isShared: boolean) =>
    new Engine((listener) => new WorkerTransport(download, listener, isShared), partsFor);
  const engine = newEngine(options.isEmbedded);
  if (options.isEmbedded) {
    // Only a play is sure to be idle off screen. A program may be running.
    runWhileOnScreen(engine, () => !!root.querySelector(".play, .waiting"));
    reportHeight(document.body);
  } else {
    engine.start();
  }

  ignoreStrayTaps();
  surviveTranslation(document.body);
  const confirmer = new Confirmer();
  const notice = signal("");
  const store = new Store({ ...storage, warn: (message) => (notice.value = message) });
  const saved = openSavedWork(store);
  protectWork(saved, options.isEmbedded);

  let page: ComponentChild;
  try {
    const catalogue = await fetching;
    const games = catalogue.games.map(({ name }) => name);
    const address = new Address(games, options.isEmbedded);
    await reloadIfLevelIsNewer(address.route.value, catalogue);
    const confirmHelp = (what: string) => confirmer.ask(helpWarning(what, isStrict()));
    const app: App = {
      isStrict: isStrict(),
      confirm: confirmer.ask,
      confirmHelp: options.isGraded ? confirmHelp : undefined,
      engine,
      catalogue,
      options: hidesAnswers(catalogue) ? withoutAnswers(options) : options,
      download,
      languages: {
        all: LANGUAGES,
        guide: new URL("docs/languages.html#correct-a-translation", SITE_ROOT).href,
        choose: switchLanguage,
      },
      engineForSolving: solvingEngines(engine, newEngine(false)),
      engineVersion: RUNTIME.python.file,
      saved,
      events: createNanoEvents(),
      isVisible: watchVisibility(),
      navigation: address,
    };
    page = <AppContext.Provider value={app}>{content(app, address)}</AppContext.Provider>;
  } catch (error) {
    const cause = (error as Error).message;
    page = (
      <ErrorPanel
        title={t("Mazework could not start")}
        cause={cause}
        retry={() => location.reload()}
      />
    );
  }
  root.replaceChildren();
  render(
    <>
      <Notice message={notice} saved={saved} />
      {page}
      <Confirmation confirmer={confirmer} />
    </>,
    root,
  );
}

/** A link to another of the site's pages leads there in this page's language. */
function keepLanguage({ target }: MouseEvent): void {
  const link = (target as Element).closest?.<HTMLAnchorElement>("a[href]:not([download])");
  if (link?.href.startsWith(SITE_ROOT.href) && link.pathname !== location.pathname) {
    link.href = withLanguage(link.href, language).href;
  }
}

function protectWork(saved: SavedWork, isEmbedded: boolean): void {
  const { store } = saved;
  mergeConflicts(saved);
  addEventListener("storage", store.flush); // Another tab has saved something, or made room.
  addEventListener("beforeunload", (event) => {
    if (!store.isSaved) store.flush();
    // Hosts often block a frame's storage, and keep the work themselves.
    if ((store.isFull || !isEmbedded) && hasUnsavedText(saved)) event.preventDefault();
  });
  // Not before there is work, since Firefox puts the question to the user.
  let shouldAsk = !isEmbedded;
  store.revision.subscribe(() => {
    if (!shouldAsk || !amountOfWork(saved)) return;
    shouldAsk = false;
    navigator.storage?.persist?.().catch(() => {});
  });
}

/** A warning over the page, until it is dismissed. */
function Notice({ message, saved }: { message: Signal<string>; saved: SavedWork }) {
  if (!message.value) return null;
  saved.store.revision.value; // Reading it draws this again when storage fills or empties.
  function dismiss(): void {
    message.value = "";
  }
  return (
    <div class="toast" role="alert">
      <div class="row">
        <span>{message.value}</span>
        {saved.store.isFull && <ExportButton saved={saved} />}
      </div>
      <IconButton name={t("Dismiss")} icon="close" onPress={dismiss} />
    </div>
  );
}

const withoutAnswers = (options: PageOptions): PageOptions => ({
  ...options,
  modes: options.modes.filter((mode) => mode !== "lab"),
  hidden: [...options.hidden, "hint", "solve", "lab"],
});

async function fetchCatalogue(): Promise<Catalogue> {
  const address = filesOf(language).catalogue;
  const response = await fetch(address, { signal: AbortSignal.timeout(2 * STALL_MS) }).catch(
    () => null,
  );
  if (!response?.ok) throw new Error(t("{file} could not be loaded.", { file: address }));
  return response
    .json()
    .catch(() => Promise.reject(new Error(t("{file} is damaged.", { file: address }))));
}

function watchVisibility() {
  const isVisible = signal(!document.hidden);
  for (const type of ["visibilitychange", "pagehide", "pageshow"]) {
    addEventListener(type, () => {
      isVisible.value = type !== "pagehide" && !document.hidden;
    });
  }
  return isVisible;
}
