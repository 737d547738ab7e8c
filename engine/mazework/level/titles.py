"""A level's title is stored in English, and is translated only as it is shown."""

import re

from mazework.common.language import UNTRANSLATED, current, t, translatable

# The titles that Mazework gives to the levels that it makes.
_MADE = (
    translatable("Easy puzzle {seed}"),
    translatable("Medium puzzle {seed}"),
    translatable("Hard puzzle {seed}"),
    translatable("Full puzzle {seed}"),
    translatable("Shallows puzzle {seed}"),
    translatable("Subtask{number} puzzle {seed}"),
    # Translators: the title of that day's puzzle.
    translatable("Daily {date}"),
    translatable("Variant {number}"),
)
_FIELDS = {"seed": "(?P<seed>.+)", "number": r"(?P<number>\d+)", "date": r"(?P<date>[\d-]{10})"}


def shown_title(title: str) -> str:
    if current() is UNTRANSLATED:
        return title
    for made in _MADE:
        if found := re.fullmatch(made.format_map(_FIELDS), title):
            return t(made, **found.groupdict())
    return t(title)


def made_titles() -> list[tuple[str, str]]:
    """For the page, which lists saved levels before Python has started: each title's pattern, as
    JavaScript writes it, and its translation."""
    return [
        (f"^{made.format_map(_FIELDS)}$".replace("(?P<", "(?<"), t(made))
        for made in _MADE
        if t(made) != made
    ]
