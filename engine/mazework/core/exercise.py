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
class Exercise(Generic[V]):
    function: str
    argument: str
    reference: tuple[tuple[str, str], ...]  # Each piece of the interface, and what it means.

    # The judge's side.
    briefing: Callable[[V], list[str]]  # The game's fields of the first line, then further lines.
    report: Callable[[V], Sequence[object]]  # The fields that follow `ok ROW COL`.

    # The program's side: calls the student's function. The numbers are those of the first line.
    run_student: Callable[[Callable[..., Any], Channel, list[int]], None]

    withheld_moves: tuple[str, ...] = ()  # Moves that a player has and a program does not.
    detour: Callable[[V], Message | None] = lambda view: None  # Why a win is not good enough.
    # A right path to show after a failure, given the first view and the last.
    model_path: Callable[[V, V], list[Cell] | None] = lambda opening, view: None
