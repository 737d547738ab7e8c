"""`mazework.run`: judges a function in the caller's own process, where a debugger can follow it."""

import sys
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from mazework.common.cells import Cell
from mazework.judge.in_process import Listener, channel_to
from mazework.judge.report import report
from mazework.judge.task import Task
from mazework.judge.tasks import open_referee
from mazework.judge.verdict import Verdict
from mazework.level import Level
from mazework.student.ending import Ending
from mazework.student.interface import WrongAnswer
from mazework.student.program import RECURSION_LIMIT, GameOver


class RunResult(SimpleNamespace):
    """Has each field of `mazework judge --json`."""

    __slots__ = ("_drawn",)  # A slot, so that vars() has the JSON's fields alone.

    verdict: Verdict
    passed: bool
    reason: str
    steps: int
    cost: int
    moves: list[str]
    path: list[Cell] | None
    expanded: int | None
    reference: int | None
    best: int | None
    slip: str | None

    def __repr__(self) -> str:
        return f"<{self.verdict}: {self.reason}>"

    def _repr_svg_(self) -> str:
        routes = {"the program's route": self.path} if self.path else {}
        from mazework.figures import figure

        return figure(self._drawn, routes, None, f"{self.verdict}: {self.reason}")

    def __bool__(self) -> bool:
        """So that `assert mazework.run(...)` cannot pass by mistake."""
        return self.passed


def call(
    function: Callable[..., Any], name: str, level: Level, task: Task, clock: Callable[[], float]
) -> RunResult:
    if not callable(function):
        raise TypeError(f"run needs the function itself, such as solve, not {function!r:.60}")
    referee, ending, usual_limit = open_referee(level, task), None, sys.getrecursionlimit()
    channel = channel_to(referee, Listener())
    _, *numbers = channel.read().split()
    sys.setrecursionlimit(max(usual_limit, RECURSION_LIMIT))
    try:
        referee.interface.run_student(function, channel, [*map(int, numbers)])
    except GameOver:
        pass
    except WrongAnswer as error:
        ending = Ending("lost", error.message)
    finally:
        sys.setrecursionlimit(usual_limit)
    result = RunResult(**report(name, referee, referee.decide(ending, ""), clock))
    result._drawn = level
    return result
