"""A page of ten embeds, beside a page of one. Medians of three."""

import os
from pathlib import Path
from statistics import median

from benchmarks.report import figure
from support.browser import Hosted, bundled_site, chromium, host_page, serving

READY = """() => performance.getEntriesByName("mazework:ready")
    .map((mark) => mark.startTime + performance.timeOrigin)[0]"""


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
            page = browser.new_page()
            page.goto(host + "index.html")
            start = page.evaluate("performance.timeOrigin")
            ready = [
                frame.wait_for_function(READY, polling=500).json_value() - start
                for frame in page.frames[1:]
            ]
            for element in page.locator("mazework-puzzle").all():
                element.scroll_into_view_if_needed()
                element.frame_locator("iframe").locator("[data-status=playing]").wait_for()
            page.wait_for_timeout(4000)
            memory = megabytes(browser)
    assert len(ready) == count
    return max(ready) / 1000, memory, sum("/wasm-" in name for name in files.fetched)


def main():
    runs = [(*read(1), *read(10)) for _ in range(3)]
    alone, memory_alone, _, ten, memory, downloads = map(median, zip(*runs, strict=True))
    figure(f"all ten are ready ({ten:.1f} s)", ten / alone, "x one", at_most=1.5)
    figure(f"memory after reading them all ({memory:.0f} MB)", memory / memory_alone, "x one")
    figure("downloads of the runtime", downloads, at_most=1)
