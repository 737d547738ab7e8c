"""The library's ways in. A level may be given as its text, a bundled level's id, or a path."""

import re
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias

from mazework import games
from mazework.core.session import Session
from mazework.level import Level
from mazework.level.model import MAX_BYTES
from mazework.search.problem import LevelProblem

if TYPE_CHECKING:
    from mazework.judge.call import RunResult

_ID = re.compile(r"[\w-]+(/[\w.-]+)+")  # No map has a slash.


class _Path(Protocol):
    def __fspath__(self) -> str: ...


AnyLevel: TypeAlias = Level | str | bytes | _Path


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
) -> "RunResult":
    """Judge a function here and now. What it raises is raised, and it has no limit on time."""
    from time import monotonic  # The page's engine starts without these.

    from mazework.judge.call import call
    from mazework.judge.task import Task

    is_named = hasattr(level, "__fspath__") or (isinstance(level, str) and _ID.fullmatch(level))
    opened = read_level(level)
    name = str(level) if is_named else opened.title
    return call(function, name, opened, Task(task, problem, want), monotonic)
