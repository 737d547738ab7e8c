import { effect } from "@preact/signals";
import { type ComponentChild, render } from "preact";
import { reportHeight, runWhileInSight } from "../embed/guest";
import { EmbedPage } from "../embed/page";
import { engine } from "../runtime/engine";
import { Problem } from "../ui/problem";
import { StorageWarning } from "../ui/storage-warning";
import { followLinks } from "./address";
import { App } from "./app";
import { type Catalogue, fetchCatalogue } from "./catalogue";
import { IS_GUEST, PAGE, THEME } from "./setting";

/** Lets the first moves be made before the rest of the site is fetched for use offline. */
const OFFLINE_DELAY_MS = 1500;

async function pageFor(catalogue: Catalogue): Promise<ComponentChild> {
  if (PAGE === "site") return <App catalogue={catalogue} />;
  if (PAGE === "embed") return <EmbedPage catalogue={catalogue} />;
  const { ScormPage } = await import("../embed/scorm");
  return <ScormPage catalogue={catalogue} />;
}

function prepareForOffline(): void {
  const stop = effect(() => {
    if (engine.state.value.phase !== "ready") return;
    // There is none over plain http, and it may be blocked. The site then needs the network.
    setTimeout(
      () => navigator.serviceWorker?.register("offline.js").catch(() => {}),
      OFFLINE_DELAY_MS,
    );
    stop();
  });
}

const root = document.querySelector("#app") as HTMLElement;
const catalogue = fetchCatalogue();
if (THEME === "light" || THEME === "dark") document.documentElement.style.colorScheme = THEME;
followLinks();
if (IS_GUEST) {
  runWhileInSight();
  reportHeight(root);
} else {
  engine.start();
  prepareForOffline();
}

catalogue
  .then(pageFor)
  .catch((error: Error) => (
    <Problem
      title="Mazework could not start"
      cause={error.message}
      retry={() => location.reload()}
    />
  ))
  .then((page) => {
    root.replaceChildren();
    render([page, <StorageWarning key="warning" />], root);
  });
