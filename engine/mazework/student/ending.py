"""Why a program stopped before its game did."""

from typing import Literal, NamedTuple

from mazework.common.message import Message, MessageJson
from mazework.student import messages

Failure = Literal["lost", "error", "timeout"]


class EndingJson(MessageJson):
    verdict: Failure
    line: int | None


class Ending(NamedTuple):
    """A program may state its own, so an ending can explain a failure but never give a pass."""

    verdict: Failure
    reason: Message
    line: int | None = None  # Of the program.

    def json(self) -> EndingJson:
        return {"verdict": self.verdict, **self.reason.json(), "line": self.line}


def read_ending(data: object) -> Ending | None:
    """The ending that a program's process sent. Its code ran there, so any value may arrive."""
    match data:
        case None:
            return None
        case {
            "verdict": "lost" | "error" | "timeout" as verdict,
            "reason": str(reason),
            "code": str(code),
            "fields": dict(fields),
            "line": int() | None as line,
        } if isinstance(fields.get("advice", ()), list | tuple):
            message = Message.from_json({"reason": reason, "code": code, "fields": fields})
            return Ending(verdict, message, line)
    return Ending("error", messages.GARBLED_CHANNEL())


def interrupted(cause: Message, stated: Ending | None) -> Ending:
    """The ending of a program that was stopped from outside, with the line that it had reached."""
    if stated and stated.verdict == "timeout" and stated.line:
        return stated._replace(reason=cause.with_advice(stated.reason))
    return Ending("timeout", cause)
