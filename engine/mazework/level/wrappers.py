"""Takes text out of what it was pasted in: a Markdown fence, a quoted string, a list of rows."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby, islice
from typing import NamedTuple

from mazework.common.errors import InputError
from mazework.common.text import BLANK
from mazework.level import messages
from mazework.level.lines import SEPARATORS, Line, split_lines

# Excel's way of naming the separator.
_SEPARATOR_LINE = re.compile(r'\A\ufeff?"?sep=[,;\t]"?[,;\t]*$', re.MULTILINE | re.IGNORECASE)
_FENCE = re.compile(r"`{3,}[ \w+-]*")
_NAMED_TILDE_FENCE = re.compile(r"~~~ ?(?![et]*$)[a-z]{2,}")
_OPENING = re.compile(
    r"""(?:\w[\w \[\]:<>]{0,60}= ?)?(?:(?:textwrap\.)?dedent|r)?(?=[\[({"'“‘`])"""
)
_TOKEN = re.compile(
    r"""(?P<mark>\"\"\"|'''|"|'|`)(?P<plain>(?:\\.|(?!(?P=mark))[^\\])*+)(?P=mark)"""
    r"""|[“‘](?P<curly>[^“”‘’]*+)[”’]|(?P<open>[\[({])|[\])}]"""
    r"""|\.(?:[lr]?strip|trim|split|splitlines)\([^()]{0,8}\)"""  # Calls that change no row.
    rf"""|[\n+\\{SEPARATORS}]+""",
    re.DOTALL,
)
_ESCAPE = re.compile(r"\\u[0-9a-fA-F]{4}|\\.|.", re.DOTALL)
_ESCAPED = {"n": "\n", "r": "\n", "t": "\t", "\n": "", "\\": "\\", '"': '"', "'": "'", "/": "/"}
_MAX_LINES_ABOVE_QUOTES = 12


class _Literal(NamedTuple):
    lines: list[Line]
    brackets_before: int


def unwrap(text: str, *, is_map: bool) -> Iterator[Line]:
    """The lines of `text` that are content. Only in a map do quoted letters join into rows."""
    text = _blank_fences(_SEPARATOR_LINE.sub("", text, 1))
    for above, line in enumerate(islice(split_lines(text), _MAX_LINES_ABOVE_QUOTES)):
        opening = _OPENING.match(line.text)
        literals = opening and _literals(text, line.number, line.column(opening.end()))
        if literals:
            yield from islice(split_lines(text), above)
            lines = (line for literal in literals for line in literal.lines)
            yield from _as_rows(literals) if is_map else lines
            return
    yield from split_lines(text)


def _blank_fences(text: str) -> str:
    """Fence lines are emptied, not removed, so that the others keep their numbers."""
    if "```" not in text and not text.rstrip(BLANK + "\n").endswith("~~~"):
        return text
    lines = text.split("\n")
    content = {index: bare for index, line in enumerate(lines) if (bare := line.strip(BLANK))}
    fences = [index for index, bare in content.items() if _FENCE.fullmatch(bare)]
    if not fences and content[max(content)] == "~~~":
        fences = _tilde_fences(content)
    if len(fences) > 1 and (after := [index for index in content if index > fences[1]]):
        raise InputError(messages.TEXT_AFTER_FENCE(), after[0] + 1, 1)
    for index in fences:
        lines[index] = ""
    return "\n".join(lines)


def _tilde_fences(content: dict[int, str]) -> list[int]:
    """`~~~` may be sea. It is a fence only if it names a language, or encloses wider lines."""
    named = [index for index, bare in content.items() if _NAMED_TILDE_FENCE.fullmatch(bare)]
    if named:
        return [named[0], max(content)]
    narrow = {index: bare for index, bare in content.items() if len(bare) < 6}
    is_fenced = list(narrow.values()) == ["~~~", "~~~"] and len(content) > 3
    return list(narrow) if is_fenced else []


def _literals(text: str, number: int, column: int) -> list[_Literal] | None:
    """The string literals from that place on, or None unless the rest is nothing else."""
    line_start = len(text) - len(text.split("\n", number - 1)[-1])
    position = line_start + column - 1
    literals = []
    brackets = 0
    while position < len(text):
        token = _TOKEN.match(text, position)
        if token is None:
            return None
        brackets += token["open"] is not None
        body = "plain" if token["mark"] else "curly"
        if token[body] is not None:
            first_column = token.start(body) - line_start + 1
            literals.append(_Literal(_unescape(token[body], number, first_column), brackets))
        if breaks := token[0].count("\n"):
            number += breaks
            line_start = text.rindex("\n", position, token.end()) + 1
        position = token.end()
    return literals


def _unescape(body: str, number: int, column: int) -> list[Line]:
    if "\\" not in body and "\n" not in body:
        return _non_blank([Line(number, body, range(column, column + len(body)))])
    lines = []
    characters: list[str] = []
    columns: list[int] = []
    for piece in (match[0] for match in _ESCAPE.finditer(body + "\n")):
        meaning = chr(int(piece[2:], 16)) if len(piece) == 6 else _ESCAPED.get(piece[1:], piece)
        if meaning != "\n":
            characters += meaning
            columns += range(column, column + len(meaning))
        elif characters:
            lines.append(Line(number, "".join(characters), columns))
            characters, columns = [], []
        column += len(piece)
        if piece.endswith("\n"):
            number, column = number + 1, 1
    return _non_blank(lines)


def _non_blank(lines: Iterable[Line]) -> list[Line]:
    return [line.strip() for line in lines if line.text.strip(SEPARATORS)]


def _as_rows(literals: list[_Literal]) -> Iterator[Line]:
    """Literals are rows, except that single tiles side by side make up one row."""
    is_flat_list = literals[-1].brackets_before == 1
    lines = [(literal.brackets_before, line) for literal in literals for line in literal.lines]
    if is_flat_list or len(literals) == 1:
        yield from (line for _, line in lines)
        return

    def row_of(item: tuple[int, Line]) -> tuple[str, int]:
        """Tiles share a row if they share a bracket or, without brackets, a line."""
        brackets, line = item
        return ("bracket", brackets) if brackets else ("line", line.number)

    for _, group in groupby(lines, key=row_of):
        pieces = [line for _, line in group]
        if all(len(piece.text) == 1 for piece in pieces):
            columns = [piece.column(0) for piece in pieces]
            yield Line(pieces[0].number, "".join(piece.text for piece in pieces), columns)
        else:
            yield from pieces
