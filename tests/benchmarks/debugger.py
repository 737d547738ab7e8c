"""Recording a breadth-first search of the 40x100 sea in the page, seeking in it, and shrinking."""

import threading
from contextlib import suppress
from functools import partial
from statistics import median

import psutil

from benchmarks.report import figure, percentile, seconds
from support.browser import Student, bundled_site, chromium, link_to, serving
from support.searches import SLIPS

SEA = "\n".join(["e" + "~" * 99, *["~" * 100] * 38, "~" * 99 + "t"])
BREADTH_FIRST = """
from collections import deque

def find_path(maze):
    rows = maze.splitlines()
    frontier, came_from, steps = deque([(0, 0)]), {(0, 0): None}, {(0, 0): 0}
    while frontier:
        row, col = cell = frontier.popleft()
        if rows[row][col] == "t":
            break
        for down, across in ((-1, 0), (0, 1), (1, 0), (0, -1)):
            other = (row + down, col + across)
            if 0 <= other[0] < len(rows) and 0 <= other[1] < len(rows[0]):
                if other not in came_from:
                    came_from[other] = cell
                    steps[other] = steps[cell] + 1
                    frontier.append(other)
    path = [cell]
    while came_from[path[-1]]:
        path.append(came_from[path[-1]])
    return path[::-1]
"""
MARKS = "name => performance.getEntriesByName('mazework:' + name).map(mark => mark.startTime)"
SEEK = """async (part) => {
  const timeline = document.querySelector("[aria-label=Timeline]");
  const start = performance.now();
  timeline.value = Math.floor(part * timeline.max);
  timeline.dispatchEvent(new Event("input"));
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  return performance.now() - start;
}"""


def growth_while(job):
    """The most that each of the browser's processes grew, in megabytes, added up."""
    processes = [each for each in psutil.Process().children(True) if "chrom" in each.name()]
    before = {each: each.memory_info().rss for each in processes}
    peaks, is_done = dict(before), threading.Event()

    def watch():
        while not is_done.wait(0.02):
            for each in processes:
                with suppress(psutil.Error):
                    peaks[each] = max(peaks[each], each.memory_info().rss)

    threading.Thread(target=watch).start()
    job()
    is_done.set()
    return sum(peaks[each] - before[each] for each in processes) / 1e6


def record(student, turn):
    student.button("Run").click()
    student.page.wait_for_function(f"({MARKS})('recorded').length == {turn}")
    student.page.wait_for_function(f"({MARKS})('sandbox').length > {turn}")


def main():
    with serving(bundled_site()) as site, chromium() as browser:
        page = browser.new_page(reduced_motion="reduce", viewport={"width": 1366, "height": 768})
        student = Student(page, site).open("?mode=code" + link_to(SEA))
        times, growth = [], []
        # Each run also starts a spare Python. The first, with nothing to record, measures that.
        for turn in range(1, 5):
            student.write(BREADTH_FIRST if turn > 1 else "def find_path(maze): return")
            page.wait_for_function(f"({MARKS})('sandbox').length >= {turn}")
            page.wait_for_timeout(3000)  # Until the spare is quiet.
            growth.append(growth_while(partial(record, student, turn)))
            judged, recording = page.evaluate(MARKS, "run")[-2:]
            times.append((recording - judged, page.evaluate(MARKS, "recorded")[-1] - recording))
        steps = int(page.get_by_label("Timeline").get_attribute("max"))
        assert "not recorded" not in page.inner_text("main")
        page.wait_for_timeout(4000)
        seeks = [page.evaluate(SEEK, (37 * turn) % 100 / 99) for turn in range(60)]

        shrinks = []
        for slip in ("costs-ignored", "first-way-kept", "goal-tested-early", "path-shared"):
            student.open("?level=shallows/11-delta&mode=code&task=search").run(SLIPS[slip])
            page.wait_for_function(f"({MARKS})('sandbox').length == 2")
            student.button("Find the smallest failing map").click()
            shrinks.append(seconds(student.button("Back to the first map").wait_for))
    judged, recorded = map(median, zip(*times[1:], strict=True))
    figure(
        f"{steps:,} steps recorded ({recorded / judged:.0f}x judging)",
        recorded / 1e3,
        "s",
        at_most=3,
    )
    figure("the browser's growth for it", max(growth[1:]) - growth[0], "MB", at_most=100)
    figure(
        f"the slowest of 60 seeks (median {percentile(seeks, 0.5):.0f})",
        max(seeks),
        "ms",
        at_most=100,
    )
    figure("the slowest of four shrinks", max(shrinks), "s", at_most=5)
