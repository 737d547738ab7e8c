"""A game as a programming exercise: what a program is told, and how its function is called.

The judge and the program exchange lines of text, even when both are in one interpreter, so a
program can know only what those lines hold.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from mazework.grid import Cell

V = TypeVar("V")


class WrongAnswer(Exception):
    """What the program returned is not a solution. The message says why."""


class Line(Protocol):
    """The program's end of the exchange."""

    def read(self) -> str: ...

    def move(self, word: str) -> list[str]:
        """The fields of the report that follows. Raises IllegalMove, or stops the program."""
        ...


@dataclass(frozen=True)
class Exercise(Generic[V]):
    function: str
    argument: str
    reference: tuple[tuple[str, str], ...]  # Each piece of the interface, and what it means.

    # The judge's side.
    briefing: Callable[[V], list[str]]  # The first line's own fields, then any further lines.
    report: Callable[[V], Sequence[object]]  # The fields that follow `ok ROW COL`.

    # The program's side. Given the student's function, the line, and the first line's numbers.
    conduct: Callable[[Callable[..., Any], Line, list[int]], None]

    withheld_moves: tuple[str, ...] = ()
    detour: Callable[[V], str | None] = lambda view: None  # Why a win is not good enough.
    # A right way, from the first view and the last, if there is one that spoils no secret.
    model_path: Callable[[V, V], list[Cell] | None] = lambda opening, view: None


class Player:
    """What the handles of all games have."""

    def __init__(self, line: Line, height: int, width: int, limit: int) -> None:
        self._line = line
        self.size = (height, width)
        self.limit = None if limit < 0 else limit
        self.steps = 0
        self._take(line.read().split()[1:])

    def __repr__(self) -> str:
        return f"<{type(self).__name__.lower()} at {self.position}>"

    def _take(self, fields: list[str]) -> None:
        self.position: Cell = (int(fields[0]), int(fields[1]))
        self._fields = fields[2:]

    def move(self, word: str) -> None:
        before = self.position
        self._take(self._line.move(word))
        self.steps += self.position != before
