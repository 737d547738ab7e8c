"""Running and stopping a student's program in the page. Medians of five."""

from statistics import median

from benchmarks.report import figure, seconds
from mazework import read_level
from support.browser import Student, bundled_site, chromium, link_to, serving
from support.judging import judge
from support.levels import CAT
from support.programs import cat

LONG_RUN = cat(
    "seen = {}",
    "for n in range(748):",
    "    for word in 'EW':",
    "        seen[n, word] = cat.look()",
    "        cat.move(word)",
    "for word in ('E', 'E', 'TELEPORT', 'N'): cat.move(word)",
)
PRESS = """async (name) => {
  const start = performance.now();
  [...document.querySelectorAll("button")].find((each) => each.innerText === name).click();
  do await new Promise((again) => setTimeout(again, 2));
  while (!document.querySelector("[data-verdict]"));
  // A second run may follow the first, to record the program for the debugger.
  const runs = performance.getEntriesByName("mazework:run").map((mark) => mark.startTime);
  const began = runs.find((time) => time >= start);
  return [began - start, performance.now() - start];
}"""


def busy_seconds_after_stop(browser, student):
    def busy():
        about = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
        return sum(process["cpuTime"] for process in about["processInfo"])

    student.page.emulate_media(reduced_motion="reduce")
    student.run(cat("while True:", " try: 1 / 0", " except: pass"))
    student.page.wait_for_timeout(6000)  # Until the next spare is warm, and quiet.
    before = busy()
    student.page.evaluate(PRESS, "Stop")
    student.page.wait_for_timeout(3000)
    return busy() - before


def main():
    runs, stops = [], []
    with serving(bundled_site()) as site, chromium() as browser:
        student = Student(browser.new_page(), site).open("?mode=code" + link_to(CAT))
        page = student.page
        warmed = "count => performance.getEntriesByName('mazework:sandbox').length >= count"
        for turn in range(5):
            student.write(LONG_RUN)
            page.wait_for_function(warmed, arg=2 * turn + 1)
            runs.append(page.evaluate(PRESS, "Run"))
            student.expect("won", 1500)
            page.wait_for_function(warmed, arg=2 * turn + 2)
            student.run(cat("while True: pass"))
            page.wait_for_function(warmed, arg=2 * turn + 3)
            stops.append(page.evaluate(PRESS, "Stop")[1])
        lingering = busy_seconds_after_stop(browser, student)
    started, judged = map(median, zip(*runs, strict=True))
    native = 1e3 * seconds(judge, LONG_RUN, read_level(CAT))
    figure("from Run until the program starts", started, "ms", at_most=200)
    figure(f"1,500 steps judged ({judged / native:.1f}x mazework judge)", judged, "ms", at_most=500)
    figure("from Stop until the verdict", median(stops), "ms", at_most=1000)
    figure("processor time in the three seconds after Stop", lingering, "s", at_most=1)
