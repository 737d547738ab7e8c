"""A made-up language's catalogues, and the checks of a page that is shown in it."""

import re
from string import ascii_lowercase

from babel.messages import Catalog
from babel.messages.pofile import write_po

from tools.translations import english_texts

# It borrows the tag of Greek, so that the dates that a browser writes have no plain letters either.
TAG = "el"
_ACCENTED = "áƀçđéƒĝĥîĵķłɱñöþɋŕšţüṽŵẋýž"
_LETTERS = {
    ord(case(plain)): case(accented) + accented * (plain in "aeiouy")
    for plain, accented in zip(ascii_lowercase, _ACCENTED, strict=True)
    for case in (str.lower, str.upper)
}
# Fields, tags, code and the addresses of links.
_KEPT = re.compile(r"(\{[^{}]*\}|</?\w+>|`[^`]+`|\]\([^)]*\)|\\\w)")
# A file's or a function's name in a sentence, such as levels/cat, solver.py or a_star(problem).
_NAME = re.compile(r"[\w-]+([/_][\w-]+|\.py\b)+(\([\w, ]*\))?|\w+\([\w, ]*\)", re.ASCII)


def made_up(english):
    """Every letter has an accent. Vowels are doubled, which makes a word about 40% longer."""
    parts = enumerate(_KEPT.split(english))
    return "".join(part if index % 2 else part.translate(_LETTERS) for index, part in parts)


def write_catalogues(locales):
    (locales / TAG).mkdir()
    for domain, english in english_texts().items():
        catalogue = Catalog(TAG, fuzzy=False)
        for each in filter(lambda each: each.id, english):
            text = tuple(map(made_up, each.id)) if each.pluralizable else made_up(each.id)
            catalogue.add(each.id, text, context=each.context)
        with (locales / TAG / f"{domain}.po").open("wb") as file:
            write_po(file, catalogue)


_TEXTS = """() => {
  const code = "code, pre, kbd, textarea, script, style, [translate=no]";
  const isOtherLanguage = (element) => element.closest("body [lang]");
  const texts = [["title", document.title]];
  for (const element of document.body.querySelectorAll("*")) {
    const isShown = (element.closest("select, svg") ?? element).checkVisibility();
    const isSpoken = element.closest("[aria-live], [role=status], [role=alert]");
    if (!(isShown || isSpoken) || isOtherLanguage(element)) continue;
    const add = (text) => text && texts.push([element.cloneNode().outerHTML.slice(0, 70), text]);
    // A box of code still has a name.
    if (!element.parentElement.closest(code))
      for (const name of ["aria-label", "aria-description", "aria-roledescription",
                          "aria-valuetext", "title", "placeholder", "alt", "label"])
        add(element.getAttribute(name));
    if (element.closest(code)) continue;
    for (const node of element.childNodes) if (node.nodeType === Node.TEXT_NODE) add(node.data);
    for (const part of ["::before", "::after"])
      add(/^"(.*?)"/.exec(getComputedStyle(element, part).content)?.[1]);
  }
  return texts;
}"""
_CUT_OFF = """() => {
  const found = [];
  const add = (fault, element) => found.push(
    `${fault}: ${element.cloneNode().outerHTML.slice(0, 70)} ${element.textContent.slice(0, 40)}`);
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) found.push("the page scrolls sideways");

  function checkText(node) {
    const range = new Range();
    range.selectNode(node);
    const text = range.getBoundingClientRect();
    const slack = parseFloat(getComputedStyle(node.parentElement).fontSize) / 3;
    let isScrolled = false;
    for (let around = node.parentElement; around && text.width; around = around.parentElement) {
      const box = around.getBoundingClientRect(), style = getComputedStyle(around);
      if (["inline", "contents"].includes(style.display)) continue;
      if (box.width <= 1) return; // It is only for screen readers.
      const isWider = text.left < box.left - 1 || text.right > box.right + 1;
      const isTaller = text.top < box.top - slack || text.bottom > box.bottom + slack;
      const scrolls = /auto|scroll/.test(style.overflowX);
      // Like code, a table may scroll in a box of its own.
      if (scrolls && around.querySelector(":scope > table")) return;
      const isEdge = style.overflowX !== "visible" || around.matches("button, .button, td, html");
      if (isWider && isEdge) return add("too wide", node.parentElement);
      isScrolled ||= scrolls;
      if (isTaller && isEdge && !isScrolled && around !== document.documentElement)
        return add("too tall", node.parentElement);
      if (style.position === "fixed") return;
    }
  }
  function checkChoice(select) {
    const alone = select.cloneNode();
    alone.append(select.selectedOptions[0].cloneNode(true));
    alone.style = "position: absolute; width: auto; max-width: none";
    select.after(alone);
    if (alone.offsetWidth > select.offsetWidth + 1) add("choice cut", select.selectedOptions[0]);
    alone.remove();
  }
  for (const element of document.body.querySelectorAll("*")) {
    if (!element.checkVisibility({ visibilityProperty: true })) continue;
    if (element.closest("pre, textarea, .cm-editor, [translate=no]")) continue;
    if (element.matches("select") && element.selectedOptions.length) checkChoice(element);
    for (const node of element.childNodes)
      if (node.nodeType === Node.TEXT_NODE && node.data.trim()) checkText(node);
  }
  return found;
}"""


def english_on(frame, names=""):
    """`names` are words in sentences that are the same in every language, such as a program's."""
    allowed = {"Mazework", "Ctrl", *names.split()}
    found = []
    for place, text in frame.evaluate(_TEXTS):
        if words := set(re.findall("[A-Za-z]{2,}", _NAME.sub("", text))) - allowed:
            found.append(f"English {sorted(words)[:6]}: {place} {text[:60]}")
    return found


def cut_off_on(frame):
    return frame.evaluate(_CUT_OFF)
