"""A game as a programming exercise: what a program is told, and how its function is called.

The judge and the program exchange lines of text, even when both are in one interpreter, so a
program can know only what those lines hold.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from mazework.common.cells import Cell
from mazework.common.message import Message
from mazework.student.player import Channel

V = TypeVar("V")


class WrongAnswer(Exception):
    """What the program returned is not a solution. The message says why."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


@dataclass(frozen=True)
class Interface:
    """The program's side: the function that a student writes, and how it is called."""

    function: str
    argument: str  # Or several, with commas.
    reference: tuple[tuple[str, str], ...]  # Each piece of the interface, and what it means.
    # Calls the student's function. The numbers are those of the judge's first line.
    run_student: Callable[[Callable[..., Any], Channel, list[int]], None]


@dataclass(frozen=True)
class Exercise(Interface, Generic[V]):
    # The judge's side.
    briefing: Callable[[V], list[str]]  # The game's fields of the first line, then further lines.
    report: Callable[[V], Sequence[object]]  # The fields that follow `ok ROW COL`.

    withheld_moves: tuple[str, ...] = ()  # Moves that a player has and a program does not.
    accepts_any_route: bool = False  # If so, a teacher may ask for a best one.
    detour: Callable[[V], Message | None] = lambda view: None  # Why a win is not good enough.
    # A right path to show after a failure, given the first view and the last.
    model_path: Callable[[V, V], list[Cell] | None] = lambda opening, view: None
