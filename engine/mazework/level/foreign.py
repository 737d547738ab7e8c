"""Recognises mazes in other people's formats. `mazework.convert` makes levels of them."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from mazework.common.errors import InputError
from mazework.common.language import translatable
from mazework.level import messages
from mazework.level.lines import text_of

CS50 = translatable("CS50's maze")
BERKELEY = translatable("Berkeley's .lay")
MOVING_AI = translatable("Moving AI's .map")


def foreign_format(text: str) -> str | None:
    """The name of the maze's format, if any. It is for text that has failed to read as a level."""
    used = set(text) - set("\n\t\x1a")
    if re.match(r"\s*type +\w+\s+(height|width) +\d", text, re.IGNORECASE):
        return MOVING_AI
    if {"%", "P"} <= used <= set("%.oGP 0123456789"):
        return BERKELEY
    walls = used - set("AB ")
    is_drawn = not any(each.isalnum() or each in ".~:" for each in walls) or walls in ({"X"}, {"x"})
    return CS50 if text.count("A") == text.count("B") == 1 and " " in used and is_drawn else None


@contextmanager
def naming_foreign_format(source: str | bytes) -> Iterator[None]:
    """For such a maze, "unknown tile" would be true and of no use."""
    try:
        yield
    except InputError:
        name = None
        with suppress(InputError):
            name = foreign_format(text_of(source).text)
        if name:
            raise InputError(messages.FOREIGN_FORMAT(format=name), 1, 1) from None
        raise
