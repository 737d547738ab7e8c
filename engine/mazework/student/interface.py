"""What a student writes for a game or a task, how it is called, and how it talks to the judge."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

from mazework.common.message import Message


class Channel(Protocol):
    """The program's end of the line protocol."""

    def read(self) -> str: ...

    def move(self, word: str) -> list[str]:
        """The fields of the report that follows. Raises IllegalMove, or stops the program."""
        ...

    def ask(self, line: str) -> list[str]:
        """The same, for a line that Mazework itself has made."""
        ...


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


class Player:
    position: tuple[int, int]

    def __init__(self, channel: Channel, height: int, width: int, limit: int) -> None:
        self._channel = channel
        self.size = (height, width)
        self.limit = None if limit < 0 else limit
        self.steps = 0
        self._read_report(channel.read().split()[1:])

    def __repr__(self) -> str:
        return f"<{type(self).__name__.lower()} at {self.position}>"

    def _read_report(self, fields: list[str]) -> None:
        self.position = (int(fields[0]), int(fields[1]))
        self._fields = fields[2:]

    def move(self, word: str) -> None:
        before = self.position
        self._read_report(self._channel.move(word))
        self.steps += self.position != before
