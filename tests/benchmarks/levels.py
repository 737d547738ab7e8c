"""Generating in the page, and how reading and solving grow with the map."""

import random
from statistics import mean

from benchmarks.report import figure, peak_megabytes, seconds
from mazework import InputError, generate_level, open_session
from mazework.games import GAMES
from support.browser import Player, bundled_site, chromium, serving
from support.levels import random_cat

# Until the address holds the new level: generating it, and packing it into a link.
GENERATE = """async (address) => {
  const start = performance.now();
  history.pushState(null, "", address);
  dispatchEvent(new Event("popstate"));
  while (!location.hash) await new Promise((again) => setTimeout(again, 2));
  const taken = performance.now() - start;
  await new Promise((again) => setTimeout(again, 150));
  return taken;
}"""


def in_the_page():
    with serving(bundled_site()) as site, chromium() as browser:
        page = (
            Player(browser.new_page(reduced_motion="reduce"), site).open("?level=cat/02-rings").page
        )
        for game in GAMES:
            times = [
                page.evaluate(GENERATE, f"?game={game}&preset=full&seed={n}") for n in range(30)
            ]
            native = mean(seconds(generate_level, game, f"{n}", "full") for n in range(30))
            name = (
                f"{game}, full size: slowest of 30 (mean {mean(times) / native / 1e3:.1f}x CPython)"
            )
            figure(name, max(times), "ms", at_most=300)


def scattered(background, first, last):
    def level(height, width):
        rng = random.Random(0)
        rows = ["".join(rng.choices(background, k=width)) for _ in range(height)]
        return "\n".join([first.ljust(width, first[-1]), *rows[2:], last.rjust(width, last[0])])

    return level


SCALES = {
    "cat": (
        lambda side, _: "limit: 999999\n" + random_cat(random.Random(1), side),
        (20, 20),
        (200, 200),
    ),
    "redbeard": (scattered("....+", "B.", ".T"), (26, 36), (260, 360)),
    "ecco": (scattered("~~~~~#", "e~", "~t"), (40, 100), (400, 512)),
}


def growth():
    for game, (make, small, large) in SCALES.items():
        cells = large[0] * large[1] / (small[0] * small[1])
        texts = make(*small), make(*large)
        for name, measure in (("time", seconds), ("memory", peak_megabytes)):
            before = min(measure(open_session, texts[0]) for _ in "123")
            ratio = measure(open_session, texts[1]) / before / cells
            figure(
                f"{game}, {cells:.0f}x the cells: {name} to read, a cell", ratio, "x", at_most=1.5
            )


def agents():
    """One small maze may be won at once by luck, so each size has several."""

    def cat(side, seed):
        return "limit: 999999\n" + random_cat(random.Random(seed), side)

    def sea(height, width, sonars):
        """The treasure is walled in, so that the ship has to search all of the sea."""
        *rows, above, last = SCALES["redbeard"][0](height, width).split()
        return "\n".join([f"sonars: {sonars}", *rows, above[:-2] + "++", last[:-2] + "+T"])

    def time_a_cell(texts):
        sessions = [*map(open_session, texts)]
        cells = sum(len("".join(each.level.rows)) for each in sessions)
        return sum(seconds(each.solve) for each in sessions) / cells

    small, large = [cat(20, seed) for seed in range(30)], [cat(200, seed) for seed in range(3)]
    ratio = time_a_cell(large) / time_a_cell(small)
    figure("cat, 3 mazes of 200x200 beside 30 of 20x20, time a cell", ratio, "x", at_most=2)
    large, small = time_a_cell([sea(260, 360, 1000)]), time_a_cell([sea(26, 36, 1000)] * 5)
    name = f"ship, 1,000 sonars, 260x360 ({large * 260 * 360:.0f} s) beside 26x36"
    figure(name, large / small, "x", at_most=2)


def refusal(text):
    try:
        open_session(text)
    except InputError:
        return
    raise AssertionError("it was not refused")


def tide():
    levels = [generate_level("tide", seed, "full") for seed in range(5)]
    slowest = max(seconds(open_session(level).solve) for level in levels)
    figure("tide, 40x100: the slowest of five, planned and played", slowest, "s", at_most=1)


def main():
    in_the_page()
    growth()
    agents()
    tide()
    largest = seconds(open_session, SCALES["ecco"][0](512, 512))
    too_big = {"rows": "..\n" * 690_000, "columns": "." * 2_000_000, "text": "." * 50_000_000}
    for name, text in too_big.items():
        figure(
            f"refusing too many {name}, beside reading 512x512",
            seconds(refusal, text) / largest,
            "x",
        )
