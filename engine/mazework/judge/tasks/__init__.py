"""The tasks that a program can be set, each with a referee."""

from collections.abc import Callable
from contextlib import suppress

from mazework.analysis.review import review
from mazework.common.errors import InputError
from mazework.core import link
from mazework.judge.own_problems import OwnProblem
from mazework.judge.referee import Referee
from mazework.judge.task import Subject, Task
from mazework.judge.tasks.check import CheckReferee
from mazework.judge.tasks.heuristic import HeuristicReferee
from mazework.judge.tasks.model import ModelReferee
from mazework.judge.tasks.play import PlayReferee
from mazework.judge.tasks.search import SearchReferee
from mazework.judge.tasks.solutions import check_estimates
from mazework.judge.verdict import Judgement, JudgementJson

PAR_SECONDS = 2  # On a huge level the agent takes minutes, and the verdict must not wait for it.
_REFEREES: dict[str, Callable[[Subject, Task], Referee]] = {
    "play": PlayReferee,
    "search": SearchReferee,
    "heuristic": HeuristicReferee,
    "model": ModelReferee,
    "check": CheckReferee,
}
# The tasks that the page offers besides playing a game. Each has a file in `starters`.
INTERFACES = {
    "search": SearchReferee.interface,
    "heuristic": HeuristicReferee.interface,
    "model": ModelReferee.interface,
}


def check_task(subject: Subject, task: Task) -> None:
    """Raises InputError if the task cannot be set there, or is too large to judge."""
    referee = open_referee(subject, task)
    if isinstance(referee, SearchReferee | HeuristicReferee):
        problem = referee.problem
        if isinstance(problem, OwnProblem) and problem.has_estimate and referee.want == "cheapest":
            check_estimates(problem)
        best = referee.best
        for state in best.states if best else [problem.start]:
            referee.word(state)
            problem.describe(state)


def open_referee(subject: Subject, task: Task) -> Referee:
    """Raises InputError if the task cannot be set on that subject."""
    task.check()
    return _REFEREES[task.name](subject, task)


class JudgedLevel(JudgementJson):
    """A line of `mazework judge --json`."""

    level: str
    par: int | None
    replay: str | None
    smallest: str | None


def judged_level(
    name: str, referee: Referee, judgement: Judgement, clock: Callable[[], float]
) -> JudgedLevel:
    replay = par = None
    if record := referee.record():
        with suppress(InputError):  # It is too long for a link.
            replay = link.pack_replay(record)
    if isinstance(referee, PlayReferee):
        deadline = clock() + PAR_SECONDS
        par = review(referee.session, gives_up=lambda: clock() > deadline).par
    return {"level": name, **judgement.json(), "par": par, "replay": replay, "smallest": None}
