"""The tasks that a program can be set, each with a referee."""

from collections.abc import Callable

from mazework.judge.referee import Referee
from mazework.judge.task import Task
from mazework.judge.tasks.check import CheckReferee
from mazework.judge.tasks.heuristic import HeuristicReferee
from mazework.judge.tasks.play import PlayReferee
from mazework.judge.tasks.problem_referee import ProblemReferee
from mazework.judge.tasks.search import SearchReferee
from mazework.judge.tasks.solutions import best_solution
from mazework.level import Level

_REFEREES: dict[str, Callable[[Level, Task], Referee]] = {
    "play": PlayReferee,
    "search": SearchReferee,
    "heuristic": HeuristicReferee,
    "check": CheckReferee,
}


def check_task(level: Level, task: Task) -> None:
    """Raises InputError if the task cannot be set on that level, or is too large to judge there."""
    referee = open_referee(level, task)
    if isinstance(referee, ProblemReferee):
        best_solution(level, referee.kind, referee.want)


def open_referee(level: Level, task: Task) -> Referee:
    """Raises InputError if the task cannot be set on that level."""
    task.check()
    return _REFEREES[task.name](level, task)
