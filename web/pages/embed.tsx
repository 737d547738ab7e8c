// embed.html: one puzzle with no menus, inside someone else's page.
import type { ReadonlySignal } from "@preact/signals";
import { announceEvents } from "../hosts/frame";
import { connectSplice } from "../hosts/splice";
import { t } from "../runtime/language";
import { useApp } from "../screens/context";
import { CannotOpen } from "../screens/level/cannot-open";
import { LevelScreen } from "../screens/level-screen";
import { type LevelRoute, MODES, type Mode, type Route } from "../state/route";
import { EngineStatus, ErrorPanel } from "../ui/status";
import { usePromise } from "../ui/use-promise";
import { adoptFormerWork, embedPrefix, hiddenHelps, isStrict, parameter } from "./page-options";
import { startPage } from "./start";

const [tap, cells, fresh] = ["tap", "cells", "fresh"].map(parameter);
const isActivity = tap !== undefined || cells !== undefined;

function Activity({ route }: { route: LevelRoute }) {
  const app = useApp();
  const screen = usePromise(async () => {
    const { openActivity } = await import("../screens/lesson/lone-activity");
    // The element makes up an id if it has none, and then gives the former one too.
    const isNamed = !!parameter("id") && !parameter("former-id");
    return openActivity(app, route, { tap, cells, fresh, isNamed });
  });
  if (screen instanceof Error) return <CannotOpen cause={screen.message} canRetry />;
  if (screen) return screen;
  return (
    <div class="stage waiting">
      <EngineStatus engine={app.engine} />
    </div>
  );
}

function Embed({ current }: { current: ReadonlySignal<Route> }) {
  const route = current.value;
  if (route.screen === "level" && isActivity) return <Activity route={route} />;
  if (route.screen === "level") return <LevelScreen key={route} route={route} />;
  const cause = t("Add ?level=ID, or #map= and a level's text, to the address.");
  return <ErrorPanel title={t("No puzzle is named")} cause={cause} />;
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
      if (isActivity) return change(); // It follows the saved work, and has no play to reopen.
      app.events.emit("aboutToReopen");
      change();
      address.go(address.displayedRoute.value);
    });
    announceEvents(app.events);
    return <Embed current={address.route} />;
  },
});
