"""The library's ways in. A level may be given as its text, a bundled level's id, or a path."""

import re
from collections.abc import Callable, Mapping
from types import SimpleNamespace
from typing import Any, Protocol, TypeAlias

from mazework import games
from mazework.core.session import Session
from mazework.level import Level
from mazework.level.model import MAX_BYTES
from mazework.search.problem import LevelProblem

_ID = re.compile(r"[\w-]+(/[\w.-]+)+")  # No map has a slash.


class _Path(Protocol):
    def __fspath__(self) -> str: ...


AnyLevel: TypeAlias = Level | str | bytes | _Path


class RunResult(SimpleNamespace):
    """Has each field of `mazework judge --json` as an attribute."""

    __slots__ = ("_drawn",)  # A slot, so that vars() has the JSON's fields alone.

    def __repr__(self) -> str:
        return f"<{self.verdict}: {self.reason}>"

    def __bool__(self) -> bool:
        """So that `assert mazework.run(...)` cannot pass by mistake."""
        return bool(self.passed)

    def _repr_svg_(self) -> str:
        from mazework.figures import figure

        routes = {"the program's route": self.path} if self.path else {}
        return figure(self._drawn, routes, None, f"{self.verdict}: {self.reason}")


def read_level(text: AnyLevel, overrides: Mapping[str, object] | None = None) -> Level:
    """A level that can be played. Raises InputError with line, column and cause."""
    if isinstance(text, Level):
        return games.read_level(str(text), overrides) if overrides else text
    if isinstance(text, str) and _ID.fullmatch(text):
        from mazework.publish.bundled import level_file  # The browser has no files.

        text = level_file(text)
    if hasattr(text, "__fspath__"):
        with open(text, "rb") as file:
            text = file.read(MAX_BYTES + 1)
    return games.read_level(text, overrides)


def open_session(level: AnyLevel) -> Session:
    """A new play of a level."""
    return games.open_session(read_level(level))


def open_problem(level: AnyLevel, kind: str = "route") -> LevelProblem:
    """The level, with its whole map known, as a search problem."""
    return games.open_problem(read_level(level), kind)


def run(
    function: Callable[..., Any],
    level: AnyLevel,
    task: str = "play",
    problem: str | None = None,
    want: str | None = None,
) -> RunResult:
    """Judge a function here and now. What it raises is raised, and it has no limit on time."""
    from time import monotonic  # The page's engine starts without these.

    from mazework.judge.runner import FunctionRunner
    from mazework.judge.task import Task
    from mazework.judge.tasks import full_json, open_referee

    if not callable(function):
        raise TypeError(f"run needs the function itself, such as solve, not {function!r:.60}")
    is_named = hasattr(level, "__fspath__") or (isinstance(level, str) and _ID.fullmatch(level))
    opened = read_level(level)
    referee = open_referee(opened, Task(task, problem, want))
    judgement = FunctionRunner(function).run(referee)
    name = str(level) if is_named else opened.title
    result = RunResult(**full_json(name, referee, judgement, monotonic))
    result._drawn = opened
    return result


def _as_svg(subject: Level | Session | LevelProblem) -> str | None:
    from mazework import figures  # Only a notebook needs it.

    if isinstance(subject, Session):
        return figures.of_session(subject)
    if isinstance(subject, Level):
        return figures.figure(subject)
    return figures.of_problem(subject, subject.level) if isinstance(subject.level, Level) else None


# A notebook draws what has this method. It is added here because `figures` lies above these types.
for _drawable in (Level, Session, LevelProblem):
    _drawable._repr_svg_ = _as_svg  # type: ignore[union-attr]
