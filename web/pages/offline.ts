import type { Engine } from "../runtime/engine";
import { language } from "../runtime/language";
import type { Catalogue } from "../runtime/protocol";
import { findBundled } from "../state/puzzle";
import type { Route } from "../state/route";
import { filesOf } from "./language-choice";
import { SITE_ROOT } from "./page-options";

/** Lets the first moves be made before the rest of the site is fetched for use offline. */
const DELAY_MS = 1500;

export function prepareForOffline(engine: Engine): void {
  async function register(): Promise<void> {
    await navigator.serviceWorker.register(new URL("offline.js", SITE_ROOT));
    // On a first visit the worker has not seen which parts of the site are in use.
    const { active } = await navigator.serviceWorker.ready;
    active?.postMessage(new URL(filesOf(language).catalogue, location.href).href);
    active?.postMessage(location.href);
  }
  // There is no service worker over plain http, and it may be blocked. The site then needs the network.
  const tryRegistering = () => register().catch(() => {});
  if (!IS_DEVELOPMENT)
    engine.state.subscribe(
      ({ phase }) => phase === "ready" && setTimeout(tryRegistering, DELAY_MS),
    );
}

const TIMEOUT_MS = 15_000;

/** A link may name a level that was published after this copy of the site was cached. */
export async function reloadIfLevelIsNewer(route: Route, catalogue: Catalogue): Promise<void> {
  if (route.screen !== "level" || route.source.kind !== "bundled") return;
  const { id } = route.source;
  if (findBundled(catalogue, id)) return;
  const giveUp = new Promise<false>((resolve) => setTimeout(resolve, TIMEOUT_MS, false));
  if (await Promise.race([fetchNewerSite().catch(() => false), giveUp])) {
    location.reload();
    await giveUp; // Nothing is shown meanwhile.
  }
}

/** Resolves to whether a reload would now give another catalogue. */
async function fetchNewerSite(): Promise<boolean> {
  const registration = await navigator.serviceWorker?.getRegistration();
  await registration?.update();
  const worker = registration?.installing ?? registration?.waiting;
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
  const page = await (await fetch(location.href, { cache: "reload" })).text();
  const [catalogue] = /assets\/levels-\w+\.json/.exec(page) ?? [];
  return !!catalogue && !filesOf("en").catalogue.endsWith(catalogue);
}
