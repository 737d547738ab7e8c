"""WCAG 2.2 AA by axe-core, with our own rules for targets and width."""

from support.levels import ROOT

AXE = (ROOT / "web/node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")
AUDIT = """async () => {
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await axe.run({ runOnly, iframes: false });
  const small = [...document.querySelectorAll("button, .button, select, summary, input")]
    // With a mouse, the tree of variables has rows of one line.
    .filter((each) => !each.closest(".values") || matchMedia("(pointer: coarse)").matches)
    .map((each) => [each, (each.closest("label") ?? each).getBoundingClientRect()])
    .filter(([, { width, height }]) => width && Math.min(width, height) < 43.5);
  return [
    ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    ...small.map(([each]) => `under 44 px: ${each.outerHTML}`),
    ...(document.documentElement.scrollWidth > innerWidth ? ["it scrolls sideways"] : []),
  ];
}"""


def faults_of(page):
    page.evaluate(AXE)
    return page.evaluate(AUDIT)
