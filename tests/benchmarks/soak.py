"""10,000 random moves, undos and level changes, then 100 runs of student code, half stopped."""

from playwright.sync_api import expect

from benchmarks.embeds import megabytes
from benchmarks.report import figure
from mazework.publish.bundled import level_files
from support.browser import Student, bundled_site, chromium, serving
from support.programs import GOOD_CAT, cat

MASH = """async ([seed, levels]) => {
  const random = (below) => (seed = (seed * 16807 + 11) % 2147483647) % below;
  const arrows = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
  const keys = [...arrows, ...arrows, "Space", "KeyU", "KeyU", "KeyY", "KeyP", "KeyQ"];
  const pause = () => new Promise((again) => setTimeout(again, 4));
  for (let press = 0; press < 1000; press++) {
    if (random(100) === 0) {
      history.pushState(null, "", "?level=" + levels[random(levels.length)]);
      dispatchEvent(new Event("popstate"));
      await pause();
    }
    while (!document.querySelector("[data-board]:not([data-status=loading])")) await pause();
    const code = keys[random(keys.length)];
    const key = code.replace("Key", "");
    const event = new KeyboardEvent("keydown", { code, key, bubbles: true });
    document.querySelector("[data-board]").dispatchEvent(event);
    await pause();
  }
}"""


def main():
    errors = []
    with serving(bundled_site()) as site, chromium() as browser:
        page = browser.new_page(service_workers="block")
        page.on("pageerror", errors.append)
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        student = Student(page, site).open("?level=cat/01-first-bite")

        def memory():
            page.request_gc()
            page.wait_for_timeout(3000)
            return megabytes(browser)

        for thousand in range(1, 11):
            page.evaluate(MASH, [thousand, list(level_files())])
            if thousand == 5:
                halfway = memory()
        figure(
            f"memory after 10,000 keys, against 5,000 ({halfway:.0f} MB)",
            memory() / halfway,
            "x",
            at_most=1.1,
        )

        student.open("?level=cat/02-rings&mode=code")
        for pair in range(1, 51):
            student.run(GOOD_CAT, "won")
            started = page.evaluate("performance.getEntriesByName('mazework:run').length")
            student.run(cat("while True: pass"))
            page.wait_for_function(
                "n => performance.getEntriesByName('mazework:run').length > n", arg=started
            )
            student.button("Stop").click()
            expect(student.verdict).to_contain_text("Stopped")
            if pair == 25:
                halfway = memory()
        figure(
            f"memory after 100 runs, against 50 ({halfway:.0f} MB)",
            memory() / halfway,
            "x",
            at_most=1.1,
        )
    figure("errors in the console", len(errors), at_most=0)
    print(*errors[:3], sep="\n")
