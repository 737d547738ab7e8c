"""Finds a Chromium for the browser tests, installing one if it must, and says which."""

import os
import shutil
import subprocess
import sys

from tools.steps import VENV, VENV_BIN, apt_install, can_use_apt

_LIGHTEST = "chromium-headless-shell"  # It draws no toolbars, which saves a fifth of the time.
_NAMES = (
    _LIGHTEST,
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)
# Starting it proves that the libraries it needs are there too.
_TRY_PLAYWRIGHTS = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    path = playwright.chromium.executable_path
    playwright.chromium.launch(executable_path=path).close()
    print(path)
"""


def find_chromium() -> str:
    sources = {
        "the MAZEWORK_CHROMIUM setting": _from_setting,
        "the PATH": _from_path,
        "Playwright's download": _from_playwright,
        "apt": _from_apt,
    }
    for source, find in sources.items():
        if path := find():
            print(f"Chromium from {source}: {path}", flush=True)
            return path
    sys.exit("The browser tests need Chromium: install it, or set MAZEWORK_CHROMIUM to its path.")


def _from_setting() -> str | None:
    setting = os.environ.get("MAZEWORK_CHROMIUM")
    if setting and not shutil.which(setting):
        sys.exit(f"MAZEWORK_CHROMIUM is {setting!r}, which is not a program.")
    return shutil.which(setting) if setting else None


def _from_path() -> str | None:
    return next(filter(None, map(shutil.which, _NAMES)), None)


def _from_playwright() -> str | None:
    print("No Chromium on the PATH: trying Playwright's download.", flush=True)
    environment = os.environ | {"PLAYWRIGHT_BROWSERS_PATH": str(VENV / "browsers")}
    for arguments in (
        ["-m", "playwright", "install", "--no-shell", "chromium"],
        ["-c", _TRY_PLAYWRIGHTS],
    ):
        command = [str(VENV_BIN / "python"), *arguments]
        done = subprocess.run(command, env=environment, capture_output=True, text=True)
        if done.returncode:
            return None
    return done.stdout.strip()


def _from_apt() -> str | None:
    if not can_use_apt():
        return None
    apt_install(_LIGHTEST)
    return _from_path()
