"""A game as a programming exercise: what a program is told, and how its function is called.

The judge and the program exchange lines of text, even when both are in one interpreter, so a
program can know only what those lines hold.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from mazework.common.cells import Cell
from mazework.common.message import Message
from mazework.student.interface import Interface

V = TypeVar("V")


class PathReading(NamedTuple):
    """An answer that is a list of cells."""

    moves: list[str]  # As far as it is valid.
    fault: Message | None
    stray: list[Cell]  # The cells from the fault on.


@dataclass(frozen=True)
class Exercise(Generic[V]):
    interface: Interface

    # The judge's side.
    briefing: Callable[[V], list[str]]  # The game's fields of the first line, then further lines.
    report: Callable[[V], Sequence[object]]  # The fields that follow `ok ROW COL`.

    read_path: Callable[[V, list[Cell]], PathReading] | None = None
    withheld_moves: tuple[str, ...] = ()  # Moves that a player has and a program does not.
    accepts_any_route: bool = False  # If so, a teacher may ask for a best one.
    detour: Callable[[V], Message | None] = lambda view: None  # Why a win is not good enough.
    # A right path to show after a failure, given the first view and the last.
    solution_path: Callable[[V, V], list[Cell] | None] = lambda opening, view: None
