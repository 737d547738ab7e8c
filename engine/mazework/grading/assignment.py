"""An assignment: parts, each of which is a task, some levels and some points."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from mazework.common.message import Message
from mazework.grading import messages
from mazework.judge.credit import Scheme, plain_mark
from mazework.judge.task import Task
from mazework.level import Level

CLASSIC = "classic"
DEFAULT_MEGABYTES = 512  # It fits Gradescope's smallest container, so the marks are the same there.


class Case(NamedTuple):
    """One run. In the classic task it is a check, by that name, and has no level."""

    name: str
    level: Level | None = None


@dataclass(frozen=True)
class Part:
    name: str
    task: Task
    cases: tuple[Case, ...]
    scheme: Scheme
    seconds: float
    megabytes: int = DEFAULT_MEGABYTES
    is_hidden: bool = False
    build: tuple[str, ...] = ()
    command: tuple[str, ...] = ()
    classes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Assignment:
    title: str
    files: tuple[str, ...]  # What students hand in. The first is the program.
    parts: tuple[Part, ...]
    provided: Mapping[str, bytes] = field(default_factory=dict)  # Put beside what is handed in.
    folder: Path | None = None  # It has starter/, solution/ and the handout.
    level_folders: tuple[Path, ...] = ()
    gives_full_time: bool = False  # On every level, even to a program that keeps running out.

    @property
    def points(self) -> float:
        return plain_mark(sum(part.scheme["points"] for part in self.parts))

    @property
    def private_paths(self) -> list[Path]:
        return [*filter(None, [self.folder]), *self.level_folders]

    def leaks(self) -> list[Message]:
        """Hidden levels that a public part gives away."""
        shown = {level.rows for part in self.public().parts for _, level in part.cases if level}
        return [
            messages.HIDDEN_IS_PUBLIC(level=name, part=part.name)
            for part in self.parts
            for name, level in part.cases
            if part.is_hidden and level and level.rows in shown
        ]

    def public(self) -> "Assignment":
        return replace(self, parts=tuple(part for part in self.parts if not part.is_hidden))
