// The service worker. A version is cached whole or not at all, and its pages are then served from
// that cache alone, so a visitor never gets a mixture of two deployments.
//
// Workbox's precache is not used, because it deletes the previous version's files as soon as a new
// one is active. A tab that is still open on that version would then fail to load Code or the lab.

/** Put before this script when the site is written: each file, with its integrity hash. */
declare const SITE: { version: string; files: Record<string, string>; languages: string[] };

interface Lifecycle extends Event {
  waitUntil(work: Promise<unknown>): void;
  request: Request;
  data: string;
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

/** Parts of the site that are fetched only for those who open them. */
const OPTIONAL_PARTS = [
  /^docs\//,
  new RegExp(`^learn/(?!(${SITE.languages.join("|")})/)`),
  ...SITE.languages.flatMap((each) => [RegExp(`^learn/${each}/`), RegExp(`^assets/${each}\\.`)]),
];
/** These come with any of those parts. */
const FOR_TEXT_PAGES = /^assets\/(lesson|text)-/;
const NAMES = Object.keys(SITE.files);

const nameOf = (url: string): string =>
  decodeURIComponent(url.split(/[?#]/)[0]?.slice(ROOT.length) ?? "").replace(
    /(^|\/)$/,
    "$1index.html",
  );
const namesIn = (part: RegExp): string[] =>
  NAMES.filter((name) => part.test(name) || FOR_TEXT_PAGES.test(name));
const urlOf = (name: string): string => ROOT + name.split("/").map(encodeURIComponent).join("/");

/** A host may add a script to a page, so its hash is no use. The files that it names tell its version. */
function checkPage(html: string): void {
  const named = html.match(/(?<=["'=](\.\.\/)*)assets\/[\w.-]+/g) ?? [];
  const isOurs = named.some((name) => /^assets\/(levels|text)-/.test(name));
  if (!isOurs || !named.every((name) => name in SITE.files)) throw new Error("Another version");
}

async function fetchAll(names: string[]) {
  return Promise.all(
    names.map(async (name) => {
      const url = urlOf(name);
      const integrity = SITE.files[name];
      const isNamedByContent = name.startsWith("assets/");
      const known = isNamedByContent && (await caches.match(url));
      const cache = isNamedByContent ? "default" : "reload";
      const isPage = name.endsWith(".html");
      const response = known || (await fetch(url, isPage ? { cache } : { integrity, cache }));
      if (isPage) checkPage(await response.clone().text());
      // Rebuilt, since a response that was redirected cannot answer a navigation.
      const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
      return [url, new Response(await response.blob(), { headers })] as const;
    }),
  );
}

async function store(fetched: (readonly [string, Response])[]): Promise<void> {
  const cache = await caches.open(CACHE);
  await Promise.all(fetched.map(([url, response]) => cache.put(url, response)));
}

async function cachedNames(cache: string): Promise<string[]> {
  return (await (await caches.open(cache)).keys()).map(({ url }) => nameOf(url));
}

const versions = async () => (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));

async function install(): Promise<void> {
  const optional = OPTIONAL_PARTS.flatMap(namesIn);
  const names = NAMES.filter((name) => !optional.includes(name));
  const inUse = (await Promise.all((await versions()).map(cachedNames))).flat();
  for (const part of OPTIONAL_PARTS) {
    if (inUse.some((name) => part.test(name))) names.push(...namesIn(part));
  }
  const fetched = await fetchAll([...new Set(names)]);
  await caches.delete(CACHE); // So that a version that is deployed again counts as the newest.
  await store(fetched);
  await worker.skipWaiting();
}

/** If the server has moved on to another version, this fails, and that version will fetch them. */
async function keepPartOf(name: string): Promise<void> {
  const part = name in SITE.files && OPTIONAL_PARTS.find((each) => each.test(name));
  if (!part || (await caches.match(urlOf(name), { cacheName: CACHE }))) return;
  await fetchAll(namesIn(part)).then(store, () => {});
}

async function activate(): Promise<void> {
  await Promise.all((await versions()).slice(0, -VERSIONS_KEPT).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(keepPartOf(nameOf(event.data))));
worker.addEventListener("fetch", (event) => {
  const { url } = event.request;
  if (!url.startsWith(ROOT)) return;
  const name = nameOf(url);
  const isAsset = name.startsWith("assets/");
  if (!isAsset && !(name in SITE.files)) return;
  const cached = caches.match(urlOf(name), isAsset ? {} : { cacheName: CACHE });
  event.respondWith(cached.then((response) => response ?? fetch(event.request)));
  event.waitUntil(keepPartOf(name));
});

export {};
