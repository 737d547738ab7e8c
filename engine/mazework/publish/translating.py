"""Translates the words of a lesson, a handout or a program, and leaves all else as it is.

Each paragraph or comment is looked up by its English. So a translation has no maps, code or checks
of its own, and a paragraph that has been reworded stays in English.
"""

import ast
import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import accumulate
from textwrap import dedent, indent

from markdown_it.token import Token
from pygments.lexers import find_lexer_class_for_filename
from pygments.token import Comment, String

from mazework.common.language import UNTRANSLATED, current, t
from mazework.publish.markdown import MARKDOWN

Replacement = tuple[int, int, str]  # From, to, and the text that goes there.

# In a question's list: the mark, the answer, and the reply to it.
ANSWER = re.compile(r"\[([ xX])\] +([^\n]*)(.*)", re.DOTALL)
_WORD = re.compile(r"[^\W\d]{2}")
_lexer_for = cache(find_lexer_class_for_filename)
_CODE_SPAN = re.compile(r"`[^`]*`")


def translate_markdown(text: str) -> str:
    if current() is UNTRANSLATED:
        return text
    text = text.replace("\r\n", "\n")
    return _changed(text, _markdown_changes(text))


def translate_program(source: str, name: str = "solver.py") -> str:
    """Its comments and docstrings. `name` tells its programming language."""
    if current() is UNTRANSLATED:
        return source
    return _changed(source, _comment_changes(source, name))


def translate_checks(script: str) -> str:
    """The messages of its `assert` statements."""
    if current() is UNTRANSLATED:
        return script
    return _changed(script, _assertion_changes(script))


def _changed(text: str, changes: Iterable[Replacement]) -> str:
    for start, end, new in sorted(changes, reverse=True):
        text = text[:start] + new + text[end:]
    return text


def _line_starts(text: str) -> list[int]:
    return [0, *accumulate(len(line) + 1 for line in text.split("\n"))]


def _markdown_changes(text: str) -> Iterator[Replacement]:
    starts, reached = _line_starts(text), 0
    for token in MARKDOWN.parse(text):
        start = max(reached, starts[token.map[0]] if token.map else 0)
        if token.type == "fence" and token.map and token.content:
            at = starts[token.map[0] + 1]
            if text.startswith(token.content, at):  # It does not, inside a list.
                yield at, at + len(token.content), _translate_fence(token)
        if token.type != "inline":
            continue
        answer = ANSWER.fullmatch(token.content)
        for part in map(str.strip, answer.groups()[1:] if answer else [token.content]):
            # The parser has taken the margins off its lines, so they are found one by one.
            lines, english = part.split("\n"), " ".join(part.split())
            at = end = text.find(lines[0], start)
            if at < 0 or not _WORD.search(_CODE_SPAN.sub("", english)):
                continue
            for line in map(str.strip, lines):
                end = text.index(line, end) + len(line)
            start = reached = end
            if (translation := t(english)) != english:
                yield at, end, translation


def _translate_fence(fence: Token) -> str:
    match fence.info.split():
        case ["hint" | "why", *_]:
            return translate_markdown(fence.content)
        case ["python", "check"]:
            return translate_checks(fence.content)
        case ["python", *_]:
            return translate_program(fence.content)
        case ["sh" | "cpp" as suffix]:
            return translate_program(fence.content, f"code.{suffix}")
    return fence.content


def _assertion_changes(script: str) -> Iterator[Replacement]:
    """What a check tells the learner. The fields of an f-string stay as they are."""
    for node in ast.walk(ast.parse(script)):
        if not (isinstance(node, ast.Assert) and node.msg):
            continue
        said = ast.get_source_segment(script, node.msg) or ""
        if literal := re.fullmatch(r'f?"([^"]+)"', said):
            at = script.index(said, _line_starts(script)[node.lineno - 1])
            yield at + literal.start(1), at + literal.end(1), t(literal[1]).replace('"', r"\"")


def _comment_changes(source: str, name: str) -> Iterator[Replacement]:
    lexer, reached = _lexer_for(name), 0
    if not lexer:
        return
    for start, kind, value in lexer().get_tokens_unprocessed(source):
        margin = " " * (start - source.rfind("\n", 0, start) - 1)
        if kind is Comment.Single and start >= reached:
            mark = "//" if value.startswith("//") else "#"
            # With the lines below it that carry on the same comment.
            block = re.compile(rf"{mark} .+(\n{margin}{mark} .+)*").match(source, start)
            if block:
                reached, line_break = block.end(), f"\n{margin}{mark} "
                english = block[0].removeprefix(f"{mark} ").replace(line_break, "\n")
                yield start, reached, f"{mark} " + t(english).replace("\n", line_break)
        elif kind is String.Doc and value.startswith('"""'):
            body = value[3:-3].rstrip()
            translation = indent(t(dedent(margin + body)), margin).lstrip()
            yield start + 3, start + 3 + len(body), translation
