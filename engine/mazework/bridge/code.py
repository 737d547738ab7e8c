"""Judging a run that the page's sandbox reports. Its moves are replayed here, never trusted."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile
from typing import Literal, NotRequired, TypedDict

from mazework.analysis.review import review
from mazework.bridge.play import PlayApi
from mazework.common.cells import Cell
from mazework.common.errors import InputError
from mazework.core.session import Session
from mazework.games import open_session, read_stored_level, resume_session
from mazework.judge import messages
from mazework.judge.ending import Ending, EndingJson, interrupted, read_ending
from mazework.judge.verdict import DEFAULT_SECONDS, MOST_OUTPUT, Judgement, decide
from mazework.student.errors import IllegalMove


class RunEnd(TypedDict):
    """How a run ended: by the program's own account, and by what the page saw happen to it."""

    stated: NotRequired[EndingJson | None]
    cause: NotRequired[Literal["stopped", "timeout", "out-of-memory", "crashed", "not-started"]]
    detail: NotRequired[str]


class RunResult(Judgement):
    record: str
    has_model_path: bool
    is_output_cut: bool


def verdict(level: str, moves: Sequence[str], output: str, end: RunEnd) -> RunResult:
    session = open_session(read_stored_level(level))
    with suppress(IllegalMove, InputError):
        for move in takewhile(lambda move: move not in session.game.exercise.withheld_moves, moves):
            session.play(move)
    judgement = decide(session, _ending(end), output)
    has_model_path = not judgement["passed"] and _model_path(session) is not None
    return {
        **judgement,
        "record": str(session.record()),
        "has_model_path": has_model_path,
        "is_output_cut": len(output) >= MOST_OUTPUT,
    }


def _ending(end: RunEnd) -> Ending | None:
    stated = read_ending(end.get("stated"))
    match end.get("cause"):
        case "stopped":
            return interrupted(messages.STOPPED(), stated)
        case "timeout":
            return interrupted(messages.OUT_OF_TIME(seconds=DEFAULT_SECONDS), stated)
        case "out-of-memory":
            return Ending("error", messages.OUT_OF_MEMORY())
        case "crashed":
            return Ending("error", messages.INTERPRETER_CRASHED())
        case "not-started":
            return Ending("error", messages.PYTHON_DID_NOT_START(cause=end.get("detail", "")))
    return stated


def model_path(play: PlayApi, run_record: str) -> list[Cell] | None:
    """A right answer, to show beside a run of the play's level."""
    return _model_path(resume_session(run_record))


def _model_path(run: Session) -> list[Cell] | None:
    return run.game.exercise.model_path(open_session(run.level).view, run.view)


def par(level: str) -> int | None:
    return review(open_session(read_stored_level(level))).par
