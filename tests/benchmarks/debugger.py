"""Recording a breadth-first search of the 40x100 sea in the page, seeking in it, and shrinking."""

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


def browser_megabytes():
    processes = psutil.Process().children(recursive=True)
    return sum(each.memory_full_info().pss for each in processes if "chrom" in each.name()) / 1e6


def main():
    with serving(bundled_site()) as site, chromium() as browser:
        page = browser.new_page(reduced_motion="reduce", viewport={"width": 1366, "height": 768})
        student = Student(page, site).open("?mode=code" + link_to(SEA))
        student.write(BREADTH_FIRST)
        times, growth = [], []
        for turn in range(1, 4):
            page.wait_for_function(f"({MARKS})('sandbox').length >= {turn}")
            page.wait_for_timeout(3000)  # Until the spare is quiet.
            before = peak = browser_megabytes()
            student.button("Run").click()
            while len(page.evaluate(MARKS, "recorded")) < turn:
                peak = max(peak, browser_megabytes()) if turn == 1 else peak
                page.wait_for_timeout(200)
            judged, recording = page.evaluate(MARKS, "run")[-2:]
            times.append((recording - judged, page.evaluate(MARKS, "recorded")[-1] - recording))
            growth.append(peak - before)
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
    judged, recorded = map(median, zip(*times, strict=True))
    figure(
        f"{steps:,} steps recorded ({recorded / judged:.0f}x judging)",
        recorded / 1e3,
        "s",
        at_most=3,
    )
    figure("the browser's growth meanwhile", growth[0], "MB", at_most=100)
    figure(
        f"the slowest of 60 seeks (median {percentile(seeks, 0.5):.0f})",
        max(seeks),
        "ms",
        at_most=100,
    )
    figure("the slowest of four shrinks", max(shrinks), "s", at_most=5)
