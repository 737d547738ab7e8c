"""The two ways to be wrong: text that cannot be read, and a move that the rules refuse."""

from collections.abc import Iterable

from mazework.grid import Cell


class InputError(ValueError):
    """A level, move word or record that cannot be read. Lines and columns count from 1."""

    def __init__(
        self,
        cause: str,
        line: int | None = None,
        column: int | None = None,
        *,
        cell: Cell | None = None,
    ) -> None:
        super().__init__(cause)
        self.cause = cause
        self.line = line
        self.column = column
        self.cell = cell

    def __str__(self) -> str:
        if self.line is None:
            return self.cause
        return f"line {self.line}, column {self.column}: {self.cause}"


class IllegalMove(Exception):
    """A move that the rules refuse.

    `cell` is where it would have led, and `zone` the corners of a wider area that is to blame.
    """

    def __init__(
        self, reason: str, cell: Cell | None = None, zone: tuple[Cell, Cell] | None = None
    ) -> None:
        super().__init__(reason)
        self.reason = reason
        self.cell = cell
        self.zone = zone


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
