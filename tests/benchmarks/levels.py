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
        for job, run in (
            ("read", open_session),
            ("solve", lambda text: open_session(text).solve()),
        ):
            for name, measure in (("time", seconds), ("memory", peak_megabytes)):
                before, after = min(measure(run, texts[0]) for _ in "123"), measure(run, texts[1])
                figure(
                    f"{game}, {cells:.0f}x the cells: {name} to {job}, a cell",
                    after / before / cells,
                    "x",
                    at_most=1.5 if job == "read" else None,
                )


def refusal(text):
    try:
        open_session(text)
    except InputError:
        return
    raise AssertionError("it was not refused")


def main():
    in_the_page()
    growth()
    largest = seconds(open_session, SCALES["ecco"][0](512, 512))
    too_big = {"rows": "..\n" * 690_000, "columns": "." * 2_000_000, "text": "." * 50_000_000}
    for name, text in too_big.items():
        figure(
            f"refusing too many {name}, beside reading 512x512",
            seconds(refusal, text) / largest,
            "x",
        )
