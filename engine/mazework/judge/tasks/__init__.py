"""The tasks that a program can be set, each with a referee."""

from collections.abc import Callable
from typing import Any

from mazework.analysis.review import review
from mazework.common.errors import InputError
from mazework.core import link
from mazework.judge.referee import Referee
from mazework.judge.task import Task
from mazework.judge.tasks.check import CheckReferee
from mazework.judge.tasks.heuristic import HeuristicReferee
from mazework.judge.tasks.play import PlayReferee
from mazework.judge.tasks.problem_referee import ProblemReferee
from mazework.judge.tasks.search import SearchReferee
from mazework.judge.tasks.solutions import best_solution
from mazework.judge.verdict import Judgement
from mazework.level import Level

PAR_SECONDS = 2  # On a huge level the agent takes minutes, and the verdict must not wait for it.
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


def full_json(
    name: str, referee: Referee, judgement: Judgement, clock: Callable[[], float]
) -> dict[str, Any]:
    """A line of `mazework judge --json`."""
    try:
        replay = link.pack_replay(referee.record())
    except InputError:
        replay = None  # It is too long for a link.
    deadline, par = clock() + PAR_SECONDS, None
    if isinstance(referee, PlayReferee):
        par = review(referee.session, gives_up=lambda: clock() > deadline).par
    return {"level": name, **judgement.json(), "par": par, "replay": replay, "smallest": None}
