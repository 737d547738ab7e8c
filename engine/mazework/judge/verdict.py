"""The verdict on a run, as it is reported."""

from typing import Literal, NamedTuple

from mazework.common.message import Message
from mazework.core.session import Result
from mazework.student.ending import Failure

DEFAULT_SECONDS = 10
MOST_OUTPUT = 20_000  # Characters. The rest is dropped, and that is no failure.
# Each slip is the code of the sentence that explains it.
SLIPS = (
    *("costs-ignored", "goal-tested-early", "first-way-kept", "expands-again", "path-reversed"),
    *("path-shared", "nodes-compared", "inadmissible", "inconsistent"),
)
_SLIP_OF_CODE = {slip: slip for slip in SLIPS} | {
    "path-backwards": "path-reversed",
    "steps-counted": "costs-ignored",
}

Verdict = Literal["won", "detour", Failure]


class Judgement(Result):
    verdict: Verdict
    passed: bool
    line: int | None
    output: str
    expanded: int | None
    reference: int | None
    best: int | None
    slip: str | None


class Ruling(NamedTuple):
    """What a task's referee finds."""

    result: Result
    verdict: Verdict
    reason: Message
    line: int | None = None
    expanded: int | None = None
    reference: int | None = None
    best: int | None = None


def slip_named_by(reason: Message) -> str | None:
    advice = (each for each in reason.fields.get("advice", ()) if isinstance(each, dict))
    codes = [reason.code, *(str(each.get("code")) for each in advice)]
    return next((_SLIP_OF_CODE[code] for code in codes if code in _SLIP_OF_CODE), None)
