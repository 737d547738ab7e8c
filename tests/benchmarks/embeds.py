"""A page of ten embeds, read from top to bottom, beside a page of one."""

import os
import time
from pathlib import Path

from benchmarks.report import figure
from support.browser import Hosted, bundled_site, chromium, host_page, serving


def megabytes(browser):
    """Of all the browser's processes, with shared pages counted once. Linux only."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    files = [Path(f"/proc/{process['id']}/smaps_rollup") for process in processes]
    lines = [
        line for file in files if os.path.exists(file) for line in file.read_text().splitlines()
    ]
    return sum(int(line.split()[1]) for line in lines if line.startswith("Pss:")) / 1e3


def read(count):
    files = Hosted(bundled_site())
    puzzle = "<mazework-puzzle level='cat/02-rings'></mazework-puzzle><p style='height: 600px'></p>"
    with serving(files) as site, chromium() as browser:
        body = f"<script src='{site}embed.js'></script>" + puzzle * count
        with serving(host_page(body)) as host:
            page, waits = browser.new_page(), []
            start = time.perf_counter()
            page.goto(host + "index.html")
            for element in page.locator("mazework-puzzle").all():
                element.scroll_into_view_if_needed()
                board = element.frame_locator("iframe").locator("[data-status=playing]")
                board.wait_for()
                waits.append(time.perf_counter() - start)
                start = time.perf_counter()
            page.wait_for_timeout(6000)
            memory = megabytes(browser)
    return waits, memory, sum(name.endswith(".wasm") for name in files.fetched)


def main():
    ([alone], memory_alone, _), (waits, memory, downloads) = read(1), read(10)
    figure(f"the first of ten is ready ({waits[0]:.1f} s)", waits[0] / alone, "x one")
    figure(f"all ten in turn ({sum(waits):.1f} s)", sum(waits) / alone, "x one")
    figure(f"memory at the end ({memory:.0f} MB)", memory / memory_alone, "x one")
    figure("downloads of the runtime", downloads, at_most=1)
