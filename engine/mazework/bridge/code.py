"""Judging a run that the page's sandbox reports. Its moves are replayed here, never trusted."""

from contextlib import suppress
from itertools import takewhile

from mazework.analysis.review import review
from mazework.bridge.frames import Json
from mazework.common.errors import InputError
from mazework.games import open_session
from mazework.judge import messages
from mazework.judge.ending import Ending, interrupted, read_ending
from mazework.judge.verdict import decide
from mazework.student.errors import IllegalMove


def verdict(
    level: str,
    moves: list[str],
    output: str,
    seconds: float,
    ending: object = None,
    cause: str | None = None,
) -> Json:
    """`ending` is the program's own account. `cause` is what the page saw end the run."""
    session = open_session(level)
    opening = session.view
    with suppress(IllegalMove, InputError):
        for move in takewhile(lambda move: move not in session.game.exercise.withheld_moves, moves):
            session.play(move)
    result = decide(session, _ending(ending, cause, seconds), output)
    return {
        **result,
        "record": str(session.record()),
        "modelPath": None
        if result["passed"]
        else session.game.exercise.model_path(opening, session.view),
    }


def _ending(account: object, cause: str | None, seconds: float) -> Ending | None:
    stated = read_ending(account)
    match cause:
        case "stopped":
            return interrupted(messages.STOPPED(), stated)
        case "late":
            return interrupted(messages.OUT_OF_TIME(seconds=seconds), stated)
        case "exhausted":
            return Ending("error", messages.OUT_OF_MEMORY())
        case "crashed":
            return Ending("error", messages.INTERPRETER_CRASHED())
    return stated


def par(level: str) -> int | None:
    return review(open_session(level)).par
