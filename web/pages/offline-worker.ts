// The service worker. A version is cached whole or not at all, and its pages are then served from
// that cache alone, so a visitor never gets a mixture of two deployments.
//
// Workbox's precache is not used, because it deletes the previous version's files as soon as a new
// one is active. A tab that is still open on that version would then fail to load Code or the lab.

/** Put before this script when the site is written: each file, with its integrity hash. */
declare const SITE: { version: string; files: Record<string, string> };

interface Lifecycle extends Event {
  waitUntil(work: Promise<unknown>): void;
  request: Request;
  respondWith(response: Promise<Response>): void;
}
const worker = self as unknown as {
  addEventListener(type: string, listener: (event: Lifecycle) => void): void;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
};

const ROOT = new URL(".", location.href).href;
const CACHE_PREFIX = `mazework ${ROOT} `;
const CACHE = CACHE_PREFIX + SITE.version;
/** Tabs that are still open on an older version may yet ask for its files. */
const VERSIONS_KEPT = 3;

/** A host may add a script to a page, so its hash is no use. The files that it names tell its version. */
function checkPage(html: string): void {
  const named = html.match(/(?<=["'=])assets\/[\w.-]+/g) ?? [];
  const isOurs = named.some((name) => name.startsWith("assets/levels-"));
  if (!isOurs || !named.every((name) => name in SITE.files)) throw new Error("Another version");
}

async function install(): Promise<void> {
  const fetched = await Promise.all(
    Object.entries(SITE.files).map(async ([name, integrity]) => {
      const isNamedByContent = name.startsWith("assets/");
      const known = isNamedByContent && (await caches.match(ROOT + name));
      const cache = isNamedByContent ? "default" : "reload";
      const isPage = name.endsWith(".html");
      const response =
        known || (await fetch(ROOT + name, isPage ? { cache } : { integrity, cache }));
      if (isPage) checkPage(await response.clone().text());
      // Rebuilt, since a response that was redirected cannot answer a navigation.
      return [
        name,
        new Response(await response.blob(), {
          headers: { "Content-Type": response.headers.get("Content-Type") ?? "" },
        }),
      ] as const;
    }),
  );
  await caches.delete(CACHE); // So that a version that is deployed again counts as the newest.
  const cache = await caches.open(CACHE);
  await Promise.all(fetched.map(([name, response]) => cache.put(ROOT + name, response)));
  await worker.skipWaiting();
}

async function activate(): Promise<void> {
  const versions = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  await Promise.all(versions.slice(0, -VERSIONS_KEPT).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const [address = ""] = event.request.url.split(/[?#]/);
  const name = address.slice(ROOT.length) || "index.html";
  const isAsset = name.startsWith("assets/");
  if (!address.startsWith(ROOT) || !(isAsset || name in SITE.files)) return;
  const cached = caches.match(ROOT + name, isAsset ? {} : { cacheName: CACHE });
  event.respondWith(cached.then((response) => response ?? fetch(event.request)));
});

export {};
