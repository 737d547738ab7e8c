// embed.html: one puzzle with no menus, inside someone else's page.
import type { ReadonlySignal } from "@preact/signals";
import { announceEvents } from "../hosts/events";
import { postToHost } from "../hosts/frame";
import { connectSplice } from "../hosts/splice";
import { LevelScreen } from "../screens/level-screen";
import { MODES, type Mode, type Route } from "../state/route";
import { ErrorPanel } from "../ui/status";
import { adoptFormerWork, embedPrefix, hiddenHelps, isStrict, parameter } from "./page-options";
import { startPage } from "./start";

function Embed({ current }: { current: ReadonlySignal<Route> }) {
  const route = current.value;
  if (route.screen === "level") return <LevelScreen key={route} route={route} />;
  const cause = "Add ?level=ID, or #map= and a level's text, to the address.";
  return <ErrorPanel title="No puzzle is named" cause={cause} />;
}

/** An embed has the mode that its author chose and, unless that is hidden, the lab. */
function offeredModes(): Mode[] {
  const chosen = MODES.find((mode) => mode === parameter("mode") && mode !== "edit") ?? "play";
  return chosen === "lab" || hiddenHelps().includes("lab") ? [] : [chosen, "lab"];
}

adoptFormerWork();
startPage({
  options: {
    isEmbedded: true,
    isGraded: isStrict() || hiddenHelps().some((help) => ["hint", "solve"].includes(help)),
    modes: offeredModes(),
    hidden: hiddenHelps(),
    starter: parameter("starter"),
  },
  storage: { backend: () => localStorage, prefix: embedPrefix() },
  content(app, address) {
    connectSplice(app, (change) => {
      app.events.emit("aboutToReopen");
      change();
      address.go(address.displayedRoute.value);
    });
    announceEvents(app.events, postToHost);
    return <Embed current={address.route} />;
  },
});
