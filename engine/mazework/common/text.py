"""Helpers for putting numbers and other people's text into sentences."""

import re
from collections.abc import Iterable

# White space, with the invisible characters that editors and web pages leave behind.
BLANK = (
    " \t\f\x1a\xa0\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a"
    "\u200b\u200e\u200f\u202f\u205f\u2060\u3000\ufeff"
)
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def plain(text: str) -> str:
    """The text on one line, without the control characters that a terminal would obey."""
    return _UNPRINTABLE.sub(" ", text).strip(BLANK)


def quoted(text: str) -> str:
    """Someone's text, made short and safe to put in a message."""
    return repr(text if len(text) <= 40 else text[:39] + "…")


def nearest(word: str, choices: Iterable[str], likeness: float = 0.0) -> str | None:
    """The choice that `word` most resembles, if it is at least that alike (0 to 1)."""
    from difflib import get_close_matches  # Slow to load, and only mistakes need it.

    matches = get_close_matches(word[:40], list(choices), n=1, cutoff=likeness)
    return matches[0] if matches else None


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + ("" if number == 1 else "s")


def rounded(number: float, places: int = 2) -> float:
    """As an int where it is a whole number, so that it is shown without a point."""
    number = round(number, places)
    return int(number) if number == int(number) else number
