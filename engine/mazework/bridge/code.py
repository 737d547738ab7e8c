"""Judging a run that the page's sandbox reports. Its moves are replayed here, never trusted."""

from contextlib import suppress
from itertools import takewhile

from mazework.analysis.review import review
from mazework.bridge.frames import Json
from mazework.common.errors import InputError
from mazework.games import open_session
from mazework.judge import referee
from mazework.judge.referee import Ending
from mazework.student.errors import IllegalMove

_CRASHED = (
    "Python itself crashed. In a browser that happens when a recursion passes through "
    "functools.cache or other built-in code a few hundred calls deep, or when a chain of "
    "thousands of linked objects is freed. Use a loop, and a dict of parents. Your code is safe."
)


def verdict(
    level: str,
    moves: list[str],
    output: str,
    seconds: float,
    ending: list[object] | None = None,
    cause: str | None = None,
) -> Json:
    """`ending` is the program's own account. `cause` is what the page saw end the run."""
    session = open_session(level)
    opening = session.view
    with suppress(IllegalMove, InputError):
        for move in takewhile(lambda move: move not in session.game.exercise.withheld_moves, moves):
            session.play(move)
    result = referee.decide(session, _ending(ending, cause, seconds), output)
    return {
        **{key: result[key] for key in ("verdict", "passed", "reason", "line", "steps")},
        "record": str(session.record()),
        "modelPath": None
        if result["passed"]
        else session.game.exercise.model_path(opening, session.view),
    }


def _ending(account: list[object] | None, cause: str | None, seconds: float) -> Ending | None:
    stated = None
    match account:
        case [str(kind), str(reason), int() | None as line]:
            stated = Ending(kind, reason, line)
    match cause:
        case "stopped":
            return referee.cut_short("Stopped.", stated)
        case "late":
            return referee.out_of_time(seconds, stated)
        case "exhausted":
            return Ending("error", referee.OUT_OF_MEMORY)
        case "crashed":
            return Ending("error", _CRASHED)
    return stated


def par(level: str) -> int | None:
    return review(open_session(level)).par
