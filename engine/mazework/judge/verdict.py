"""The verdict on a run. It rests on the moves alone."""

import re
from typing import Literal

from mazework.common.message import Message
from mazework.core.session import Result, Session
from mazework.judge import messages
from mazework.judge.ending import Ending, Failure

DEFAULT_SECONDS = 10
MOST_OUTPUT = 20_000  # Characters. The rest is dropped, and that is no failure.
_PRINTED_PATH = re.compile(r"[\[(]\d+, ?\d+[\])]")

Verdict = Literal["won", "detour", Failure]


class Judgement(Result):
    verdict: Verdict
    passed: bool
    line: int | None
    output: str


def decide(
    session: Session, ending: Ending | None, output: str, last_refusal: Message | None = None
) -> Judgement:
    """`ending` is why the program stopped. It matters only if the game was not over by then."""
    view, line = session.view, None
    verdict: Verdict
    if view.status == "won":
        detour = session.game.exercise.detour(view)
        verdict, reason = ("detour", detour) if detour else ("won", view.reason)
    elif view.status == "lost":
        verdict, reason = "lost", _why_lost(session, output)
    else:
        verdict, reason, line = ending or Ending(
            "lost", _why_unfinished(session, bool(last_refusal))
        )
        if last_refusal:
            reason = reason.with_advice(messages.LAST_MOVE_REFUSED(refusal=last_refusal))
    if len(output) >= MOST_OUTPUT and verdict == "timeout":
        reason = reason.with_advice(messages.OUTPUT_DROPPED())
    return {
        **session.result(),
        **reason.json(),
        "verdict": verdict,
        "passed": verdict == "won",
        "line": line,
        "output": output[:MOST_OUTPUT],
    }


def _why_lost(session: Session, output: str) -> Message:
    view = session.view
    if session.path is not None:
        return messages.GAME_LOST(step=view.steps, cell=view.position, ending=view.reason)
    reason = messages.WRONGLY_NO_PATH(ending=view.reason)
    return reason.with_advice(messages.PATH_PRINTED()) if _PRINTED_PATH.search(output) else reason


def _why_unfinished(session: Session, has_tried_to_move: bool) -> Message:
    view = session.view
    counters = session.game.counters(view)
    reason = messages.UNFINISHED(step=view.steps, cell=view.position, counters=counters)
    if view.steps or has_tried_to_move:
        return reason
    return reason.with_advice(messages.NO_MOVE_MADE())
