"""Judging a run that the page's sandbox reports. Its moves are replayed here, never trusted."""

from contextlib import suppress
from itertools import takewhile

from mazework.bridge.frames import Json
from mazework.errors import IllegalMove, InputError
from mazework.games import open_session
from mazework.judge import referee
from mazework.review import review


def verdict(level: str, moves: list[str], ending: list[object] | None, output: str) -> Json:
    session = open_session(level)
    opening = session.view
    with suppress(IllegalMove, InputError):
        for move in takewhile(lambda move: move not in session.game.exercise.withheld_moves, moves):
            session.play(move)
    stated = None
    match ending:
        case [str(kind), str(reason), int() | None as line]:
            stated = referee.Ending(kind, reason, line)
    result = referee.decide(session, stated, output)
    return {
        **{key: result[key] for key in ("verdict", "passed", "reason", "line", "steps")},
        "record": str(session.record()),
        "modelPath": None
        if result["passed"]
        else session.game.exercise.model_path(opening, session.view),
    }


def par(level: str) -> int | None:
    return review(open_session(level)).par
