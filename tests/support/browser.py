"""The real site on a loopback server, under a sub-path, and a player to use it."""

import io
import os
import shutil
import threading
import time
from collections import UserDict
from contextlib import contextmanager
from functools import cache
from urllib.parse import quote

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from mazework.publish.bundled import bundled_levels
from mazework.publish.server import TYPES, make_server
from mazework.publish.site import site_files

FOLDER = "a course/week 1/"
KEYS = {"N": "ArrowUp", "E": "ArrowRight", "S": "ArrowDown", "W": "ArrowLeft"}
KEYS |= {"TELEPORT": "Space", "SONAR": "Space", "PLOT": "p", "NOPATH": "n", "WAIT": "Space"}
KEYS |= {"NW": "q", "NE": "e", "SW": "z", "SE": "c"}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
PATIENCE_SECONDS = 120  # Only a failing test waits so long. A busy machine needs over 30.
expect.set_options(timeout=1000 * PATIENCE_SECONDS)


@cache
def bundled_site():
    return site_files(bundled_levels())


class Hosted(UserDict):
    """A server's files. They can be changed while it runs, and it notes which were fetched."""

    def __init__(self, files):
        super().__init__(files)
        self.fetched = []

    def __contains__(self, path):
        return path.startswith(FOLDER) and path.removeprefix(FOLDER) in self.data

    def __getitem__(self, path):
        self.fetched.append(path.removeprefix(FOLDER))
        return self.data[path.removeprefix(FOLDER)]


@contextmanager
def serving(files, types=TYPES):
    """Gives the address of the folder that holds `files`."""
    with make_server(files if isinstance(files, Hosted) else Hosted(files), 0, types) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/{quote(FOLDER)}"
        server.shutdown()


def host_page(body):
    head = "<!doctype html><meta name=viewport content='width=device-width'>"
    return {"index.html": (head + body).encode()}


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def win_in(frame, moves):
    board = frame.locator("[data-board]")
    expect(board).to_have_attribute("data-status", "playing")
    for move in moves.split():
        board.press(KEYS[move])
    expect(board).to_have_attribute("data-status", "won")


@contextmanager
def chromium(*switches):
    path = os.environ.get("MAZEWORK_CHROMIUM") or shutil.which("chromium")
    if not path:
        raise RuntimeError("No Chromium: run 'python3 build.py test', or set MAZEWORK_CHROMIUM.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=switches)


def link_to(text):
    return "#map=" + quote(text)


class Player:
    def __init__(self, page, site):
        self.page, self.site = page, site
        self.board = page.locator("[data-board]")
        self.message = page.locator(".message")

    def open(self, where="", status="playing"):
        self.page.goto(f"{self.site}index.html{where}")
        if status:
            self.expect(status)
        return self

    def press(self, moves):
        for move in moves.split():
            self.page.keyboard.press(KEYS.get(move, move))

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def link(self, name):
        return self.page.get_by_role("link", name=name)

    def choose_view(self, name):
        """On a narrow screen the views are in a menu."""
        if self.button("Menu").is_visible():
            self.button("Menu").click()
        self.link(name).click()

    def look_in(self, mode):
        """Opens the lab or the editor, in spite of the warning that it counts as help."""
        self.choose_view(mode)
        self.button("Open the lab" if mode == "Lab" else "Open the editor").click()

    def expect(self, status=None, steps=None):
        if steps is not None:
            expect(self.board.first).to_have_attribute("data-steps", str(steps))
        if status:
            expect(self.board.first).to_have_attribute("data-status", status)

    def cell_box(self, cell, size):
        """Left, top and side of a cell on the page, for a map that fits the board."""
        box = self.board.bounding_box()
        side = int(min(box["width"] / (size[1] + 0.9), box["height"] / (size[0] + 0.9), 96))
        left = box["x"] + box["width"] / 2 + (cell[1] - size[1] / 2) * side
        return left, box["y"] + box["height"] / 2 + (cell[0] - size[0] / 2) * side, side

    def centre(self, cell, size):
        left, top, side = self.cell_box(cell, size)
        return left + side / 2, top + side / 2

    def expect_colour(self, colour, cell=None, size=None, is_shown=True):
        """Waits for a patch of that colour to come or go, in a cell or anywhere on the board."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self._shows(colour, cell, size) != is_shown:
            assert time.monotonic() < deadline, f"{colour} is {'missing' if is_shown else 'shown'}"

    def _shows(self, colour, cell, size):
        self.page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
        clip = self.board.first.bounding_box()
        if cell:
            left, top, side = self.cell_box(cell, size)
            clip = {"x": left + 0.2 * side, "y": top + 0.2 * side}
            clip |= {"width": 0.6 * side, "height": 0.6 * side}
        picture = Image.open(io.BytesIO(self.page.screenshot(clip=clip))).convert("RGB")
        return sum(count for count, seen in picture.getcolors(1 << 24) if seen == colour) > 12


class Student(Player):
    def __init__(self, page, site):
        super().__init__(page, site)
        self.editor = page.get_by_role("textbox", name="Your program")
        self.verdict = page.locator("[data-verdict]")

    def write(self, source):
        self.editor.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(source)

    def step_by(self, stride, *buttons):
        self.page.locator(".place select").select_option(stride)
        for name in buttons:
            self.button(name).click()

    def run(self, source, verdict=None):
        self.write(source)
        self.button("Run").click()
        if verdict:
            expect(self.verdict).to_have_attribute("data-verdict", verdict)
        return self.verdict
