"""A first and a return visit at 4 Mbit/s, on a quarter of a processor. Linux only, and once."""

import os
import signal
import threading
import time
from contextlib import contextmanager, suppress

from benchmarks.report import figure
from benchmarks.startup import LEVEL, reopened, time_of
from support.browser import PHONE, Player, bundled_site, chromium, serving

NETWORK = {"offline": False, "latency": 60, "downloadThroughput": 5e5, "uploadThroughput": 1e5}


@contextmanager
def slowed(browser):
    """Pauses the browser's renderers for 30 ms in every 40. Its own throttle leaves workers out."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    renderers, is_over = [p["id"] for p in processes if p["type"] == "renderer"], threading.Event()

    def pause_and_resume():
        while not is_over.is_set():
            for sent, seconds in ((signal.SIGSTOP, 0.03), (signal.SIGCONT, 0.01)):
                for renderer in renderers:
                    with suppress(ProcessLookupError):
                        os.kill(renderer, sent)
                time.sleep(seconds)

    thread = threading.Thread(target=pause_and_resume)
    thread.start()
    try:
        yield
    finally:
        is_over.set()
        thread.join()


def visit(name, browser, page, site, most_seconds=None):
    page.goto(site + "notices.txt")  # So that its renderer is there to be slowed.
    tools = page.context.new_cdp_session(page)
    tools.send("Network.enable")
    tools.send("Network.emulateNetworkConditions", NETWORK)
    with slowed(browser):
        player = Player(page, site).open(LEVEL, None)
        figure(f"{name}: board painted", time_of(page, "mazework:board") / 1e3, "s")
        player.press("E")
        page.wait_for_selector(".loading:has-text('1 move waiting'), [data-steps='1']")
        seconds = time_of(page, "mazework:ready") / 1e3
        figure(f"{name}: Python ready", seconds, "s", at_most=most_seconds)


def main():
    with serving(bundled_site()) as site, chromium() as browser:
        page = browser.new_context(**PHONE).new_page()
        visit("first visit", browser, page, site, most_seconds=12)
        page.wait_for_function("navigator.serviceWorker.controller", timeout=120_000)
        visit("return visit", browser, reopened(page, "mazework:engine-snapshot"), site)
