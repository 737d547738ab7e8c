"""What a student writes for a game or a task, and how it is called."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from mazework.common.message import Message
from mazework.student.player import Channel


class WrongAnswer(Exception):
    """What the program returned is not a solution. The message says why."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


@dataclass(frozen=True)
class Interface:
    function: str  # Empty if there is none to look for.
    argument: str  # Or several, with commas.
    reference: tuple[tuple[str, str], ...]  # Each piece of the interface, and what it means.
    # Calls the student's function. The numbers are those of the judge's first line.
    run_student: Callable[[Callable[..., Any], Channel, list[int]], None]

    @property
    def module(self) -> str:
        """The one that has this as its INTERFACE, where another process can find it."""
        return self.run_student.__module__
