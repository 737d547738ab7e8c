"""Without sight, without a pointer, and against WCAG 2.2 AA."""

import re

import pytest
from playwright.sync_api import expect

from support.audit import faults_of
from support.browser import KEYS, PHONE, Student, link_to
from support.levels import CAT
from support.programs import cat

pytestmark = pytest.mark.slow

POINTS = {"North": "N", "East": "E", "South": "S", "West": "W"}
BACK = dict(zip("NESW", "SWNE", strict=True))
TRANSLATE = """() => {
  for (const element of document.body.querySelectorAll(":not(script, style, font)"))
    for (const node of [...element.childNodes])
      if (node.nodeType === 3 && node.data.trim() && element.translate)
        node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
}"""


class Listener:
    """Knows only what the live region says."""

    def __init__(self, player):
        self.page, self.region = player.page, player.page.locator(".spoken")
        self.words = self.region.text_content()

    def press(self, key):
        self.region.evaluate(
            """region => {
              const all = { subtree: true, childList: true, characterData: true };
              window.spoken = new Promise((say) => {
                new MutationObserver(() => say(region.textContent)).observe(region, all);
              });
            }"""
        )
        self.page.keyboard.press(KEYS.get(key, key))
        self.words = self.page.evaluate("spoken")
        return self.words

    def wander(self, is_open, here=(0, 0), seen=None):
        """Depth first through all that sounds open, until the game is won."""
        seen = {here} if seen is None else seen
        for name, what in re.findall(r"(North|East|South|West): ([^.]+)", self.words):
            point = POINTS[name]
            there = (
                here[0] + (point == "S") - (point == "N"),
                here[1] + (point == "E") - (point == "W"),
            )
            if is_open(what) and there not in seen and "You won" not in self.words:
                seen.add(there)
                self.press(point)
                self.wander(is_open, there, seen)
                if "You won" not in self.words:
                    self.press(BACK[point])


@pytest.mark.parametrize(
    ("level", "is_open"),
    [
        ("cat/03-not-so-fast", lambda what: what != "wall"),
        ("ecco/02-shark-lane", ("sea", "Tara").__contains__),
    ],
)
def test_a_maze_is_won_from_the_announcements_alone(player, level, is_open):
    listener = Listener(player.open(f"?level={level}"))
    listener.wander(is_open)
    listener.wander(is_open)
    assert "You won" in listener.words
    player.expect("won")


def test_a_treasure_is_won_from_the_announcements_alone(player):
    listener = Listener(player.open("?level=redbeard/02-out-of-earshot"))
    while "The treasure is at" not in listener.press("SONAR"):
        heard = re.search(r"column (\d+).*range (\d+).* (\d+) columns", listener.press("i"))
        column, reach, width = map(int, heard.groups())
        ahead = "East" if column + reach // 10 < width else "West"
        # Out of the searched water, and then far enough for the next sonar to hear something new.
        while f" {ahead}: searched" in listener.press(POINTS[ahead]):
            pass
        for _ in range(reach // 10):
            assert f"Went {ahead.lower()}" in listener.press(POINTS[ahead])
    assert "You won" in listener.press("PLOT")


def test_the_cursor_explores_what_is_known_and_no_more(player):
    listener = Listener(player.open(link_to(CAT)))
    assert listener.press("Shift+ArrowRight") == "Row 1, column 2: food."
    assert listener.press("Shift+ArrowRight") == "Row 1, column 3: fog."
    listener.press("Shift+ArrowLeft")
    player.expect(steps=0)
    player.press("Enter")
    player.expect(steps=1)
    assert listener.press("i").startswith("Row 1, column 2. 1 step of 10,000. 1 food eaten.")


@pytest.mark.parametrize(
    "options",
    [
        {**PHONE, "color_scheme": "light"},
        {"color_scheme": "dark"},
        {"viewport": {"width": 640, "height": 360}},
    ],
    ids=["phone", "dark laptop", "laptop at 200%"],
)
def test_no_screen_breaks_wcag_or_has_a_small_target(new_player, options):
    player = new_player(**options)
    student, page = Student(player.page, player.site), player.page
    faults = {}

    def audit(name, landmark):
        expect(page.locator(landmark).first).to_be_visible()
        faults[name] = faults_of(page)

    player.open("", None)
    audit("home", ".game-card")
    player.link("Levels of Ecco").click()
    audit("picker", ".levels")
    player.link("Hello, Tara").click()
    player.expect("playing")
    audit("play", ".pad")
    player.press("NOPATH")
    audit("result", ".outcome")
    player.button("Share").click()
    audit("share", ".copy")
    player.button("Moves as text").click()
    audit("moves", "dialog a")
    player.press("Escape")
    player.button("Share").click()
    player.button("Embed it in a page").click()
    audit("embed", ".embedding")
    player.press("Escape")
    player.choose_view("Lab")
    player.button("Compare two").click()
    audit("lab", ".report + .report .queue")
    player.choose_view("Edit")
    audit("editor", ".verdict.good")
    student.open("?level=cat/02-rings&mode=code").run(
        cat("print(1)  # why", "cat.move('E')", "1 / 0"), "error"
    )
    audit("code", ".variables")
    assert {name: found for name, found in faults.items() if found} == {}


@pytest.mark.parametrize("mode", ["play", "code", "lab", "edit"])
def test_tab_reaches_every_control_and_shows_where_it_is(player, mode):
    page = player.open(f"?level=ecco/01-hello-tara&mode={mode}", None).page
    page.wait_for_selector(
        {
            "play": "[data-status=playing]",
            "code": ".cm-content",
            "lab": ".queue",
            "edit": ".verdict.good",
        }[mode]
    )
    controls = (
        ":is(a, button, select, input, textarea, summary, hr, [data-board]):visible:not(:disabled)"
    )
    for _ in range(page.locator(controls).count() + 8):
        player.press("Escape Tab")
        page.evaluate(
            """() => {
              const at = document.activeElement;
              const ring = getComputedStyle(at.closest(".cm-editor") ?? at).outlineStyle;
              const frame = at.matches("[data-board]") && getComputedStyle(at, "::after").content;
              at.dataset.reached = ring !== "none" || frame === '""';
            }"""
        )
    assert page.locator(controls).and_(page.locator(":not([data-reached=true])")).count() == 0


def test_sound_is_off_until_it_is_turned_on(player):
    player.page.add_init_script(
        """window.notes = 0;
        const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at); };"""
    )
    player.open(link_to(CAT)).press("E")
    player.expect(steps=1)
    assert player.page.evaluate("notes") == 0
    player.button("Sound").click()
    before = player.page.evaluate("notes")
    player.press("E")
    player.expect(steps=2)
    assert player.page.evaluate("notes") == before + 1


def test_a_translated_page_keeps_counting(player):
    player.open("?level=cat/01-first-bite").page.evaluate(TRANSLATE)
    player.press("E E S")
    expect(player.page.locator(".counters")).to_contain_text("Steps3")
