"""A verdict with all else that `mazework judge --json` says of a run."""

from collections.abc import Callable

from mazework.analysis.review import review
from mazework.common.errors import InputError
from mazework.core import link
from mazework.judge.referee import Referee
from mazework.judge.tasks.play import PlayReferee
from mazework.judge.verdict import Judgement

PAR_SECONDS = 2  # On a huge level the agent takes minutes, and the verdict must not wait for it.


class Report(Judgement):
    level: str
    par: int | None
    replay: str | None
    smallest: str | None


def report(name: str, referee: Referee, result: Judgement, clock: Callable[[], float]) -> Report:
    try:
        replay = link.pack_replay(referee.record())
    except InputError:
        replay = None  # It is too long for a link.
    deadline, par = clock() + PAR_SECONDS, None
    if isinstance(referee, PlayReferee):
        par = review(referee.session, gives_up=lambda: clock() > deadline).par
    return {"level": name, **result, "par": par, "replay": replay, "smallest": None}
