"""An assignment: parts, each of which is a task, some levels and some points."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from mazework.common.language import ENGLISH, Translations
from mazework.common.message import Message
from mazework.common.text import rounded
from mazework.grading import messages
from mazework.judge.credit import Scheme
from mazework.judge.task import Subject, Task
from mazework.level import Level
from mazework.publish.languages import translations

DEFAULT_MEGABYTES = 512  # It fits Gradescope's smallest container, so the marks are the same there.

Files = dict[str, bytes]  # By their paths.


class Case(NamedTuple):
    """One run."""

    name: str
    subject: Subject

    @property
    def level(self) -> Level | None:
        return self.subject if isinstance(self.subject, Level) else None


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


@dataclass(frozen=True)
class Assignment:
    title: str
    files: tuple[str, ...]  # What students hand in. The first is the program.
    parts: tuple[Part, ...]
    provided: Mapping[str, bytes] = field(default_factory=dict)  # Put beside what is handed in.
    starter: Mapping[str, bytes] = field(default_factory=dict)
    late: float = 0  # The share of the points that each day late costs.
    # What students read. With none, a site follows its reader, and the rest is English.
    lang: str = ""
    folder: Path | None = None  # It has starter/, solution/ and the handout.
    private_paths: tuple[Path, ...] = ()  # Folders that a marked program must not see.

    @property
    def points(self) -> float:
        return rounded(sum(part.scheme["points"] for part in self.parts))

    @property
    def solution(self) -> Path | None:
        folder = self.folder and self.folder / "solution"
        return folder if folder and folder.is_dir() else None

    @property
    def tools(self) -> dict[str, str]:
        """Each program that the parts need installed, such as a compiler, with a part that does."""
        return {
            words[0]: part.name
            for part in self.parts
            for words in (part.build, part.command)
            if words and not words[0].startswith(".")
        }

    @property
    def translations(self) -> Translations:
        """To pass to `using`."""
        return translations(self.lang or ENGLISH)

    def leaks(self) -> list[Message]:
        """Hidden levels that a public part gives away."""

        def content(case: Case) -> object:
            return case.level.rows if case.level else case.subject

        parts = [part for part in self.parts if part.task.name != "check"]
        shown = {content(case) for part in parts if not part.is_hidden for case in part.cases}
        return [
            messages.HIDDEN_IS_PUBLIC(level=case.name, part=part.name)
            for part in parts
            for case in part.cases
            if part.is_hidden and content(case) in shown
        ]

    def public(self) -> "Assignment":
        return replace(self, parts=tuple(part for part in self.parts if not part.is_hidden))
