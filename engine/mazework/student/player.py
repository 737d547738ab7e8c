"""The base of `cat` and `ship`: an object that sends moves to the judge and reads its reports."""

from typing import Protocol


class Channel(Protocol):
    """The program's end of the line protocol."""

    def read(self) -> str: ...

    def move(self, word: str) -> list[str]:
        """The fields of the report that follows. Raises IllegalMove, or stops the program."""
        ...

    def ask(self, line: str) -> list[str]:
        """The same, for a line that Mazework itself has made."""
        ...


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
