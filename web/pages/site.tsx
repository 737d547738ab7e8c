// index.html: the whole site.
import type { ReadonlySignal } from "@preact/signals";
import { useApp } from "../screens/context";
import { AssignmentScreen } from "../screens/home/assignment";
import { HomeScreen } from "../screens/home/screen";
import { LevelScreen } from "../screens/level-screen";
import { PickerScreen } from "../screens/picker/screen";
import { adoptRetitledWork } from "../state/assignment";
import { MODES, type Route } from "../state/route";
import { addMissingSummaries } from "../state/saved-plays";
import { rateEarlierWins } from "../state/scoring";
import { prepareForOffline } from "./offline";
import { hiddenHelps, sitePrefix } from "./page-options";
import { startPage } from "./start";

function Site({ current }: { current: ReadonlySignal<Route> }) {
  const { assignment } = useApp().catalogue;
  const route = current.value;
  switch (route.screen) {
    case "home":
      return assignment ? <AssignmentScreen assignment={assignment} /> : <HomeScreen />;
    case "picker":
      return <PickerScreen game={route.game} />;
    case "level":
      return <LevelScreen key={route} route={route} />;
  }
}

startPage({
  options: { isEmbedded: false, modes: MODES, hidden: hiddenHelps(), sequence: "campaign" },
  storage: { backend: () => localStorage, prefix: sitePrefix() },
  content(app, address) {
    prepareForOffline(app.engine);
    if (app.catalogue.assignment) adoptRetitledWork(app.saved, app.catalogue.assignment);
    rateEarlierWins(app);
    addMissingSummaries(app);
    return <Site current={address.route} />;
  },
});
