"""First and return visits, beside a cold start of stock Pyodide in a worker. Medians of five."""

from statistics import median

from benchmarks.report import figure
from support.browser import Hosted, Student, bundled_site, chromium, host_page, serving
from support.levels import ROOT

STOCK_PAGE = b"""<script>
new Worker("stock.js", { type: "module" }).onmessage = () => performance.mark("stock:answer");
</script>"""
STOCK_WORKER = b"""import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1 + 1"));"""
STOCK_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
STOCK_FILES += ("python_stdlib.zip", "pyodide-lock.json")
LEVEL = "?level=cat/01-first-bite"


def time_of(page, mark):
    find = "name => performance.getEntriesByName(name)[0]?.startTime"
    return page.wait_for_function(find, arg=mark, polling=250).json_value()


def stock_start(site):
    with chromium() as browser:
        page = browser.new_page()
        page.goto(site + "stock.html")
        return time_of(page, "stock:answer")


def reopened(page, *marks):
    """A new tab, once the old one has saved what it keeps and has gone, with its Pythons."""
    for mark in marks:
        time_of(page.frames[-1] if "embed" in page.frames[-1].url else page, mark)
    page.wait_for_timeout(3000)
    context = page.context
    page.close()
    page = context.new_page()
    page.wait_for_timeout(1500)
    return page


def visits(site, files):
    with chromium() as browser:
        page = browser.new_context().new_page()
        files.fetched.clear()
        page.goto(site + "index.html" + LEVEL)
        board, cold = time_of(page, "mazework:board"), time_of(page, "mazework:ready")
        size = sum(len(files.data[name]) for name in set(files.fetched))
        page = reopened(page, "mazework:engine-snapshot")
        page.goto(site + "index.html" + LEVEL)
        again = time_of(page, "mazework:ready")
        page.goto(site + "index.html" + LEVEL + "&mode=code")
        time_of(page, "mazework:sandbox-snapshot")
        runs = []
        for status in (None, "playing"):
            page = reopened(page)
            page.add_init_script("addEventListener('click', () => performance.mark('press'), true)")
            Student(page, site).open(LEVEL + "&mode=code", status).button("Run").click()
            runs.append(time_of(page, "mazework:run") - time_of(page, "press"))
        return board, cold, again, *runs, size


def embed_again(site):
    with (
        chromium() as browser,
        serving(host_page(f"<iframe src='{site}embed.html{LEVEL}'>")) as host,
    ):
        page = browser.new_context().new_page()
        page.goto(host + "index.html")
        page = reopened(page, "mazework:engine-snapshot")
        page.goto(host + "index.html")
        frame = page.frames[1]
        delay = frame.evaluate("performance.timeOrigin") - page.evaluate("performance.timeOrigin")
        return delay + time_of(frame, "mazework:ready")


def main():
    package = ROOT / "web" / "node_modules" / "pyodide"
    stock_files = {name: (package / name).read_bytes() for name in STOCK_FILES}
    stock_files |= {"stock.html": STOCK_PAGE, "stock.js": STOCK_WORKER}
    files = Hosted(bundled_site() | stock_files)
    with serving(files) as site:
        runs = [(stock_start(site), *visits(site, files), embed_again(site)) for _ in range(5)]
    stock, board, cold, again, run, later_run, size, embed = map(median, zip(*runs, strict=True))
    figure("stock Pyodide, first answer", stock, "ms")
    for name, time, most in (
        ("board painted", board, 0.15),
        ("Python ready, cold", cold, 0.35),
        ("Python ready, on a return visit", again, 0.25),
        ("Python ready, on a return to an embed", embed, 0.25),
        ("on a return visit, from Run pressed at once", run, 0.25),
        ("    from Run pressed once Python is ready", later_run, 0.25),
    ):
        figure(f"{name} ({time:.0f} ms)", time / stock, "x stock", at_most=most)
    figure("before the first move, with no compression by the host", size / 1e6, "MB", at_most=4.0)
    figure("    stock Pyodide", sum(map(len, stock_files.values())) / 1e6, "MB")
