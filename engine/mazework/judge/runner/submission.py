"""A program to judge, and how to start it."""

import os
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
_HERE = Path(__file__).resolve().parent
# The engine's folder goes first to find this very engine, and then last, to hide nothing else.
_START_CHILD = (
    "import sys; sys.path.insert(0, sys.argv.pop()); import mazework; "
    "sys.path.append(sys.path.pop(0)); import mazework.judge.runner.child as child; child.main()"
)


@dataclass(frozen=True)
class Submission:
    """A program, as Python `source` or as a `command`, and the limits that it runs under."""

    source: str | None = None
    command: Sequence[str] = ()
    task: Task = field(default_factory=Task)
    seconds: float = DEFAULT_SECONDS
    megabytes: int = DEFAULT_MEGABYTES
    user: str = ""
    python: str = sys.executable
    path: Path | None = None  # Where the source came from. The files beside it can be used.
    is_shrinking: bool = False  # The process is to find smaller levels, and not to be judged.
    unreadable: Message | None = None  # Why the file is not a program at all.

    def with_file(self, data: bytes, path: Path | None) -> "Submission":
        try:
            return replace(self, source=read_program(data), path=path and path.resolve())
        except InputError as error:
            return replace(self, unreadable=error.cause)

    def arguments(self) -> list[str]:
        flags = ["-I", "-B", "-u", "-X", "utf8"]
        command = self.command or [self.python, *flags, "-c", _START_CHILD, str(_HERE.parents[2])]
        if os.name != "posix":
            return [*command]
        supervisor = [sys.executable, *flags, "-S", str(_HERE / "supervisor.py")]
        return [*supervisor, str(self.megabytes), self.user, *command]
