"""Markdown as the site shows it, for lessons and for the manual."""

import re
from collections.abc import Callable, Sequence
from html import escape
from itertools import pairwise
from typing import Literal

import pygments
from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from mazework.common.language import UNTRANSLATED, current, t
from mazework.publish.bundled import page_folder

_SCROLLS = ' tabindex="0"'  # So that a keyboard can scroll what is too wide.
# Gives a relative link's address in the site, or None if the site does not have what it names.
Relink = Callable[[str], str | None]


def highlighted(code: str, language: str = "python", _: str = "") -> str:
    if language not in ("python", "pycon"):
        return ""
    return str(pygments.highlight(code, PythonLexer(), HtmlFormatter(nowrap=True)))


# Raw HTML stays text.
MARKDOWN = MarkdownIt("js-default", {"highlight": highlighted})


def render(tokens: Sequence[Token], relink: Relink) -> str:
    for token, following in pairwise(tokens):
        if token.type == "heading_open":
            token.attrSet("id", re.sub(r"[^\w -]", "", following.content.lower()).replace(" ", "-"))
    for token in tokens:
        _relink(token.children or [], relink)
    html: str = MARKDOWN.renderer.render(tokens, MARKDOWN.options, {})
    html = html.replace("<table>", f'<div class="wide"{_SCROLLS}><table>')
    return html.replace("</table>", "</table></div>").replace("<pre>", f"<pre{_SCROLLS}>")


def render_text(text: str, relink: Relink) -> str:
    return render(MARKDOWN.parse(text), relink)


def parse_tree(text: str) -> list[SyntaxTreeNode]:
    return SyntaxTreeNode(MARKDOWN.parse(text)).children


def plain_text(node: SyntaxTreeNode) -> str:
    """Of a heading or a paragraph, without its markup."""
    words = node.to_tokens()[1].children or []
    return "".join(" " if each.type == "softbreak" else each.content for each in words)


def to_page(address: str) -> str:
    """`rules.md#stars` is `rules.html#stars` in the site."""
    return re.sub(r"\.md(?=$|#)", ".html", address)


def _relink(tokens: Sequence[Token], relink: Relink) -> None:
    is_dropped = False
    for token in tokens:
        address = str(token.attrGet("href") or "")
        if token.type == "link_open" and not re.match(r"#|[a-z]+:|//", address):
            target = relink(address)
            if target and target.startswith("../") and current() is not UNTRANSLATED:
                target = f"../{target}"  # A translated lesson is one folder further down.
            token.attrSet("href", target or "")
            token.hidden = is_dropped = target is None
        elif token.type == "link_close":
            token.hidden, is_dropped = is_dropped, False


def course_path() -> str:
    """The folder of a site's lessons, in the current language."""
    return "learn/" if current() is UNTRANSLATED else f"learn/{current().language}/"


def text_page(template: Literal["lesson", "manual"], title: str, main: str) -> bytes:
    """A lesson, or a page of the manual, which is in English."""
    texts = {
        "%LANG%": current().language,
        "%ROOT%": "../" * course_path().count("/"),
        "%COURSE%": course_path(),
        "%TITLE%": title,
        "%SITE%": t("Site"),
        "%LEARN%": t("Learn"),
        "%MANUAL%": t("Manual"),
        "%NO_SCRIPT%": t("The pictures and exercises need JavaScript."),
        "%NOT_LOADED%": t("The pictures and exercises could not be loaded. Reload to try again."),
    }
    values = {name: escape(text) for name, text in texts.items()} | {"%MAIN%": main}
    page = (page_folder() / f"{template}.html").read_text(encoding="utf-8")
    return re.sub("|".join(values), lambda found: values[found[0]], page).encode()
