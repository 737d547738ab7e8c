import type { Engine } from "../runtime/engine";
import { SITE_ROOT } from "./page-options";

/** Lets the first moves be made before the rest of the site is fetched for use offline. */
const DELAY_MS = 1500;

export function prepareForOffline(engine: Engine): void {
  async function register(): Promise<void> {
    await navigator.serviceWorker.register(new URL("offline.js", SITE_ROOT));
    // On a first visit the worker has not seen which part of the site is in use.
    (await navigator.serviceWorker.ready).active?.postMessage(location.href);
  }
  // There is no service worker over plain http, and it may be blocked. The site then needs the network.
  const tryRegistering = () => register().catch(() => {});
  if (!IS_DEVELOPMENT)
    engine.state.subscribe(
      ({ phase }) => phase === "ready" && setTimeout(tryRegistering, DELAY_MS),
    );
}
