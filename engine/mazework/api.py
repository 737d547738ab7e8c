"""The library's ways in. A level may be given as its text, a bundled level's id, or a path."""

import re
from collections.abc import Callable, Mapping
from types import SimpleNamespace
from typing import Any, Protocol, TypeAlias, cast

from mazework import games
from mazework.core.session import Session
from mazework.level import Level
from mazework.level.model import MAX_BYTES
from mazework.search.problem import StateSpace

# A file or a bundled id. No map has a slash or ends so, though a quoted one may have a backslash.
_NAME = re.compile(r"[\w .~-]*(/[\w .-]+)+|[^\n]+\.txt")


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

    def _repr_svg_(self) -> str | None:
        from mazework.figures import figure

        if not self._drawn:
            return None
        routes = {"the program's route": self.path} if self.path else {}
        return figure(self._drawn, routes, None, f"{self.verdict}: {self.reason}")


def read_level(text: AnyLevel, overrides: Mapping[str, object] | None = None) -> Level:
    """A level that can be played. Raises InputError with line, column and cause."""
    if isinstance(text, Level):
        return games.read_level(str(text), overrides) if overrides else text
    if _is_name(text):
        from pathlib import Path  # The browser has no files.

        from mazework.publish.bundled import level_file

        is_bundled = isinstance(text, str) and not Path(text).is_file()
        with (level_file(str(text)) if is_bundled else Path(text)).open("rb") as file:  # type: ignore[arg-type]
            text = file.read(MAX_BYTES + 1)
    return games.read_level(cast(str | bytes, text), overrides)


def open_session(level: AnyLevel) -> Session:
    """A new play of a level."""
    return games.open_session(read_level(level))


def open_problem(level: AnyLevel, kind: str = "route") -> StateSpace:
    """The level, with its whole map known, as a search problem."""
    return games.open_any_problem(read_level(level), kind)


def run(
    function: Callable[..., Any],
    level: Any = None,
    task: str = "play",
    problem: str | None = None,
    want: str | None = None,
    order: str | None = None,
    *,
    case: Any = None,
) -> RunResult:
    """Judge a function here and now. What it raises is raised, and it has no limit on time.

    A problem of your own, `FILE.py:NAME`, takes a level or a `case`. A list, a dict or a number in
    the place of the level is a case too.
    """
    from time import monotonic  # The page's engine starts without these.

    from mazework.judge.runner import FunctionRunner
    from mazework.judge.task import Subject, Task, Value, split_problem
    from mazework.judge.tasks import judged_level, open_referee

    if not callable(function):
        raise TypeError(f"run needs the function itself, such as solve, not {function!r:.60}")
    asked = Task(task, problem, want, order=order)
    if split_problem(problem):
        from pathlib import Path

        from mazework.publish.scripts import with_own_problem

        asked = with_own_problem(asked, Path())
        case = level if isinstance(level, list | tuple | dict | int | float) else case
    subject: Subject = read_level(level) if case is None else Value.of(case)
    referee = open_referee(subject, asked)
    judgement = FunctionRunner(function).run(referee)
    name = subject.title if isinstance(subject, Level) else str(subject)
    name = str(level) if _is_name(level) and case is None else name
    result = RunResult(**judged_level(name, referee, judgement, monotonic))
    result._drawn = referee.level
    return result


def _is_name(level: object) -> bool:
    return hasattr(level, "__fspath__") or (isinstance(level, str) and bool(_NAME.fullmatch(level)))


def _as_svg(subject: Level | Session | StateSpace) -> str | None:
    from mazework import figures  # Only a notebook needs it.

    if isinstance(subject, Session):
        return figures.of_session(subject)
    if isinstance(subject, Level):
        return figures.figure(subject)
    return figures.of_problem(subject, subject.level) if isinstance(subject.level, Level) else None


# A notebook draws what has this method. It is added here because `figures` lies above these types.
for _drawable in (Level, Session, StateSpace):
    _drawable._repr_svg_ = _as_svg  # type: ignore[union-attr]
