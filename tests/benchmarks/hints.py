"""From pressing Hint to seeing it, at each step of the campaign's largest maze."""

from benchmarks.report import figure
from support.browser import Player, bundled_site, chromium, serving

FOLLOW_HINTS = """async () => {
  const board = document.querySelector("[data-board]");
  const until = (isDone) => new Promise((resolve) => {
    const watcher = new MutationObserver(() => isDone() && resolve(watcher.disconnect()));
    watcher.observe(document.body, { subtree: true, attributes: true });
  });
  const delays = [];
  while (board.dataset.status === "playing") {
    const start = performance.now();
    board.dispatchEvent(new KeyboardEvent("keydown", { key: "h", bubbles: true }));
    await until(() => document.querySelector(".hinted"));
    delays.push(performance.now() - start);
    document.querySelector(".hinted").click();
    await until(() => !document.querySelector(".hinted"));
  }
  return delays;
}"""


def main():
    with serving(bundled_site()) as site, chromium() as browser:
        page = Player(browser.new_page(), site).open("?level=cat/13-nine-lives").page
        delays = page.evaluate(FOLLOW_HINTS)
    figure(f"slowest of {len(delays)} hints", max(delays), "ms", at_most=100)
