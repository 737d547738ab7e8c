"""From a key to its paint (95th percentile), in frames of a blank page. And idling."""

import random
import time

from benchmarks.report import figure, percentile
from mazework import open_session
from support.browser import PHONE, Player, bundled_site, chromium, link_to, serving
from support.levels import random_cat

# Reading a pixel makes the canvas finish. The board has painted the engine's answer by the time
# that the attribute changes.
STOPWATCH = """() => {
  window.delays = [];
  const board = document.querySelector("[data-board]");
  const pen = board.firstChild.getContext("2d");
  const fillRect = pen.fillRect.bind(pen);
  let pressed, first;
  const elapsed = () => (pen.getImageData(0, 0, 1, 1), performance.now() - pressed);
  addEventListener("keydown", (event) => {
    [pressed, first] = [event.timeStamp, undefined];
    pen.fillRect = (...box) => {
      delete pen.fillRect;
      queueMicrotask(() => { first = elapsed(); });
      fillRect(...box);
    };
  }, true);
  new MutationObserver(() => delays.push([first, elapsed()]))
    .observe(board, { attributeFilter: ["data-steps"] });
}"""
FRAME = """async () => {
  const start = await new Promise(requestAnimationFrame);
  for (let i = 1; i < 30; i++) await new Promise(requestAnimationFrame);
  return (await new Promise(requestAnimationFrame) - start) / 30;
}"""
PRESSES = 150


def sea(background, lane, header=""):
    rng = random.Random(1)
    rows = ["".join(rng.choices(background, k=100)) for _ in range(40)]
    rows[19:22] = lane
    return header + "\n".join(rows), ["E"] * 75 + ["W"] * 75, 0


def long_maze():
    text = "limit: 20000\n" + random_cat(random.Random(2), size=20)
    session = open_session(text)
    there = session.game.legal_moves(session.view)[0]
    back = dict(zip("NESW", "SWNE", strict=True))[there]
    for move in [there, back] * 5000:
        session.play(move)
    record = str(session.record())
    session.solve()
    return text, session.moves[10_000:][:PRESSES], record


def measure(player, text, moves, record):
    page = player.open(link_to(text)).page
    if record:
        player.press(moves[0])
        page.wait_for_function("Object.keys(localStorage).some(key => key.includes(':play:'))")
        page.evaluate(
            """record => localStorage.setItem(
              Object.keys(localStorage).find(key => key.includes(':play:')),
              JSON.stringify({version: 1, data: {record}}))""",
            record,
        )
        page.reload()
        player.expect("playing", 10_000)
    page.evaluate(STOPWATCH)
    rng = random.Random(0)
    for move in moves:
        player.press(move)
        time.sleep(rng.uniform(0.07, 0.11))  # A fast typist, at any phase of a frame.
    page.wait_for_function("count => delays.length === count", arg=len(moves))
    return page.evaluate("delays")


def busy_share(page, after_seconds):
    tools = page.context.new_cdp_session(page)
    tools.send("Performance.enable")

    def busy():
        metrics = tools.send("Performance.getMetrics")["metrics"]
        return next(each["value"] for each in metrics if each["name"] == "TaskDuration")

    page.wait_for_timeout(1000 * after_seconds)
    before = busy()
    page.wait_for_timeout(2000)
    return 100 * (busy() - before) / 2


def main():
    cases = {
        "Ecco, 40x100": sea("~" * 70 + "#" * 26 + "SSYO", ["#" * 100, f"e{'~' * 98}t", "#" * 100]),
        "Redbeard, 40x100": sea("....+", ["." * 100, f"B{'.' * 98}T", "." * 100]),
        "cat, step 10,000": long_maze(),
    }
    screens = {"laptop": {}, "phone": {**PHONE, "device_scale_factor": 2}}
    with serving(bundled_site()) as site, chromium() as browser:
        frame = browser.new_page().evaluate(FRAME)
        figure("one frame", frame, "ms")
        for name, case in cases.items():
            for screen, options in screens.items():
                player = Player(browser.new_context(**options).new_page(), site)
                painted, shown = (
                    percentile(each, 0.95) for each in zip(*measure(player, *case), strict=True)
                )
                figure(
                    f"{name}, {screen}: the piece has set off",
                    painted / frame,
                    "frames",
                    at_most=1.2,
                )
                figure("    the engine's answer is painted", shown / frame, "frames", at_most=1.2)
                player.page.context.close()
        page = Player(browser.new_page(), site).open(link_to(cases["Ecco, 40x100"][0])).page
        figure("main thread, while the scenery moves", busy_share(page, 2), "%")
        figure("main thread, ten seconds after input", busy_share(page, 6), "%", at_most=2)
        page.evaluate("document.body.style.paddingTop = '3000px'")
        figure("main thread, idle off screen", busy_share(page, 2), "%", at_most=0.1)
