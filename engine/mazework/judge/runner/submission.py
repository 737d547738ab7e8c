"""A program to judge, and its limits."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from mazework.common.errors import InputError
from mazework.common.message import Message
from mazework.judge.source import read_program
from mazework.judge.task import Task
from mazework.judge.verdict import DEFAULT_SECONDS

DEFAULT_MEGABYTES = 1024


@dataclass(frozen=True)
class Submission:
    """A program, as Python `source` or as a `command`, and the limits that it runs under."""

    source: str | None = None
    command: Sequence[str] = ()
    task: Task = field(default_factory=Task)
    seconds: float = DEFAULT_SECONDS
    megabytes: int = DEFAULT_MEGABYTES
    python: str = sys.executable
    path: Path | None = None  # Where the source came from. The files beside it can be used.
    folder: Path | None = None  # Where a command runs, if not here.
    unreadable: Message | None = None  # Why the file is not a program at all.

    def with_file(self, data: bytes, path: Path | None) -> "Submission":
        try:
            return replace(self, source=read_program(data), path=path and path.resolve())
        except InputError as error:
            return replace(self, unreadable=error.cause)
