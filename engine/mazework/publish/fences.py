"""Finds `mazework` fences in MkDocs's Markdown, which unlike CommonMark lets one be indented."""

import re
from collections.abc import Callable
from typing import NamedTuple

_OPENING = re.compile(r"(?P<indent>[ \t>]*)(?P<fence>`{3,}(?=[^`]*$)|~{3,}) *(?P<info>.*)")
_OURS = re.compile(r"\{?\.?mazework\}?(?:\s+(.*?))?\s*")


class Fence(NamedTuple):
    line: int
    options: str
    body: str | None  # None if it is never closed.


def replace_fences(markdown: str, replacement: Callable[[Fence], str]) -> str:
    """Each becomes a paragraph of its own. One that is shown inside another fence is left alone."""
    lines, kept = enumerate(markdown.split("\n"), start=1), []
    for number, line in lines:
        if not (opening := _OPENING.fullmatch(line)):
            kept.append(line)
            continue
        indent, inside, is_closed = opening["indent"], [], False
        closing = re.compile(rf"[ \t>]*{opening['fence']}+\s*")
        for _, each in lines:
            inside.append(each)
            if is_closed := bool(closing.fullmatch(each)):
                break
        if ours := _OURS.fullmatch(opening["info"]):
            body = "\n".join(each.removeprefix(indent.rstrip()) for each in inside[:-1])
            kept += [
                indent,
                indent + replacement(Fence(number, ours[1] or "", body if is_closed else None)),
                indent,
            ]
        else:
            kept += [line, *inside]
    return "\n".join(kept)
