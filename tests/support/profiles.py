"""A browser profile that tests take turns to use, so that Python need not start cold for each."""

from urllib.parse import urlsplit

from support.browser import PATIENCE_SECONDS, Student
from support.levels import ROOT
from support.snapshots import SAVED

USUAL = {"reduced_motion": "reduce", "service_workers": "block"}
# A process keeps compiled WebAssembly only while something holds it.
HOLD_WASM = """async (file) => {
  window.held = await WebAssembly.compile(await (await fetch(file)).arrayBuffer());
}"""
WASM = ROOT / "web" / "node_modules" / "pyodide" / "pyodide.asm.wasm"
DROP_ALL_BUT_SNAPSHOTS = """async () => {
  for (const name of await caches.keys())
    if (!name.includes("snapshots")) await caches.delete(name);
  localStorage.clear();
}"""
HAS_REAL_CLOCK = "`${Date.now}`.includes('[native code]')"


def origin_of(url):
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc}"


class WarmProfile:
    """From one test to the next it keeps only the site's files and Python's snapshots."""

    def __init__(self, browser, site):
        self.context = browser.new_context(**USUAL)
        self.context.set_default_timeout(1000 * PATIENCE_SECONDS)
        self.site, self.errors, self.origins = site, [], set()
        self.context.on("weberror", lambda error: self.errors.append(error.error))
        self.context.on("page", lambda page: page.on("framenavigated", self.note_origin))
        self.keeper = self.context.new_page()
        Student(self.keeper, site).open("?level=cat/01-first-bite&mode=code")
        self.keeper.wait_for_function(SAVED)
        # From here on it shows plain text, so that it takes no part in any test.
        self.keeper.goto(site + "notices.txt")
        self.keeper.route("**/held.wasm", lambda route: route.fulfill(path=WASM), times=1)
        self.keeper.evaluate(HOLD_WASM, "held.wasm")
        self.tools = self.context.new_cdp_session(self.keeper)
        assert not self.clear()

    def note_origin(self, frame):
        if frame.url.startswith("http"):
            self.origins.add(origin_of(frame.url))

    def clear(self):
        """Removes what a test left, and returns the uncaught errors of its pages."""
        for page in self.context.pages:
            if page != self.keeper:
                page.goto("about:blank")  # A page saves as it is left, and this waits for that.
                page.close()
        self.context.unroute_all()
        for origin in self.origins - {origin_of(self.site)}:
            self.tools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})
        self.keeper.evaluate(DROP_ALL_BUT_SNAPSHOTS)
        errors, self.errors, self.origins = self.errors, [], set()
        assert self.keeper.evaluate(HAS_REAL_CLOCK), "A test that sets the clock needs `newcomer`."
        return errors
