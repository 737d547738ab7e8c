"""What it takes to start a program in a process of its own."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import IO

import psutil

from mazework.common.errors import InputError
from mazework.common.message import Message
from mazework.judge.source import read_program
from mazework.judge.task import Task
from mazework.judge.verdict import DEFAULT_SECONDS

DEFAULT_MEGABYTES = 1024


class ComputerFault(Exception):
    """The computer kept a program from having a fair run, so there is no verdict on it."""


@dataclass(frozen=True)
class Submission:
    """A program, as Python `source` or as a `command`, and the limits that it runs under."""

    source: str | None = None
    command: Sequence[str] = ()
    task: Task = field(default_factory=Task)
    seconds: float = DEFAULT_SECONDS
    megabytes: int = DEFAULT_MEGABYTES
    # Its main file. It runs in a new folder, with links to the files beside that one.
    path: Path | None = None
    folder: Path | None = None  # Where a command that has no `path` runs, if not here.
    helpers: Mapping[str, str] = field(default_factory=dict)  # See `with_helpers`.
    unreadable: Message | None = None  # Why the file is not a program at all.

    def with_source(self, data: bytes) -> "Submission":
        try:
            return replace(self, source=read_program(data))
        except InputError as error:
            return replace(self, unreadable=error.cause)

    def with_helpers(self, files: Mapping[str, bytes]) -> "Submission":
        """Decodes the modules beside it as it was decoded. Plain ASCII needs no help."""
        helpers = {}
        for name, data in files.items():
            if name.endswith(".py") and (b"\0" in data or not data.isascii()):
                with suppress(InputError):
                    helpers[name] = read_program(data)
        return replace(self, helpers=helpers)


class Child(ABC):
    """A program that has been started."""

    stdin: IO[bytes]
    stdout: IO[bytes]
    stderr: IO[bytes]
    starting_seconds = 0.0  # Of processor time, that were used before the program began.

    def own_share(self, seconds: float, megabytes: float) -> tuple[float, float]:
        """What the program is charged for, of all that its processes have used."""
        return seconds - self.starting_seconds, megabytes

    @abstractmethod
    def processes(self) -> list[psutil.Process]:
        """The program, and all that it has started."""

    @abstractmethod
    def interrupt(self) -> None:
        """As Ctrl+C would, so that a Python program can say which line it had reached."""

    @abstractmethod
    def kill(self, is_urgent: bool = False) -> None:
        """`is_urgent` says that an earlier call has had no effect."""

    @abstractmethod
    def wait(self) -> int:
        """The exit status. Raises ComputerFault if the program never began."""


class Launcher(ABC):
    """Starts one run after another of one student's programs."""

    @abstractmethod
    def start(self, submission: Submission) -> Child: ...

    @abstractmethod
    def close(self) -> None: ...
