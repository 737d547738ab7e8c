"""A cold start beside stock Pyodide in a worker, each in a new browser. Medians of five."""

import gzip
from statistics import median
from urllib.parse import unquote

from benchmarks.report import figure
from support.browser import FOLDER, bundled_site, chromium, serving
from support.levels import ROOT

STOCK_PAGE = b"""<script>
new Worker("stock.js", { type: "module" }).onmessage = () => performance.mark("stock:answer");
</script>"""
STOCK_WORKER = b"""import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1 + 1"));"""
STOCK_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
STOCK_FILES += ("python_stdlib.zip", "pyodide-lock.json")


def cold(address, *marks):
    """When each mark was set, and what was fetched by then."""
    with chromium() as browser:
        context = browser.new_context()
        page, fetched = context.new_page(), set()
        context.on("request", lambda request: fetched.add(unquote(request.url)))
        page.goto(address)
        find = "name => performance.getEntriesByName(name)[0]?.startTime"
        times = [page.wait_for_function(find, arg=mark, polling=250).json_value() for mark in marks]
    return times, {url.partition(FOLDER)[2].partition("?")[0] for url in fetched}


def main():
    files = dict(bundled_site())
    package = ROOT / "web" / "node_modules" / "pyodide"
    stock_files = {name: (package / name).read_bytes() for name in STOCK_FILES}
    files |= stock_files | {"stock.html": STOCK_PAGE, "stock.js": STOCK_WORKER}
    runs = []
    with serving(files) as site:
        for _ in range(5):
            [stock], _ = cold(site + "stock.html", "stock:answer")
            ours = site + "index.html?level=cat/01-first-bite"
            times, fetched = cold(ours, "mazework:board", "mazework:ready")
            runs.append((stock, *times))
    stock, board, ready = map(median, zip(*runs, strict=True))
    figure("stock Pyodide, first answer", stock, "ms")
    figure(f"board painted ({board:.0f} ms)", board / stock, "x stock", at_most=0.15)
    figure(f"Python ready ({ready:.0f} ms)", ready / stock, "x stock", at_most=0.5)
    for name, names, most in (("stock", stock_files, None), ("ours", fetched & set(files), 6.0)):
        size = sum(len(gzip.compress(files[each])) for each in names)
        figure(f"{name}, gzipped, before the first move", size / 1e6, "MB", at_most=most)
