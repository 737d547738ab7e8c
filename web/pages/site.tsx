// index.html: the whole site.
import type { ReadonlySignal } from "@preact/signals";
import type { Engine } from "../runtime/engine";
import { HomeScreen } from "../screens/home/screen";
import { LevelScreen } from "../screens/level-screen";
import { PickerScreen } from "../screens/picker/screen";
import { MODES, type Route } from "../state/route";
import { rateEarlierWins } from "../state/scoring";
import { addMissingSummaries } from "../state/unfinished";
import { hiddenHelps, sitePrefix } from "./page-options";
import { startPage } from "./start";

/** Lets the first moves be made before the rest of the site is fetched for use offline. */
const OFFLINE_DELAY_MS = 1500;

function Site({ current }: { current: ReadonlySignal<Route> }) {
  const route = current.value;
  switch (route.screen) {
    case "home":
      return <HomeScreen />;
    case "picker":
      return <PickerScreen game={route.game} />;
    case "level":
      return <LevelScreen key={route} route={route} />;
  }
}

function prepareForOffline(engine: Engine): void {
  // There is no service worker over plain http, and it may be blocked. The site then needs the network.
  const register = () => navigator.serviceWorker?.register("offline.js").catch(() => {});
  engine.state.subscribe(
    ({ phase }) => phase === "ready" && setTimeout(register, OFFLINE_DELAY_MS),
  );
}

startPage({
  options: { isEmbedded: false, modes: MODES, hidden: hiddenHelps(), sequence: "campaign" },
  storage: { backend: () => localStorage, prefix: sitePrefix() },
  content(app, address) {
    if (!IS_DEVELOPMENT) prepareForOffline(app.engine);
    rateEarlierWins(app);
    addMissingSummaries(app);
    return <Site current={address.route} />;
  },
});
