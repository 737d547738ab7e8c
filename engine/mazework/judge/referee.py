"""The judge's end of the line protocol. It holds the secrets, and a program gets lines of text."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from typing import Literal, NamedTuple

from mazework.common.cells import Cell
from mazework.common.errors import InputError
from mazework.common.message import Message
from mazework.core.record import Record
from mazework.core.session import Result
from mazework.games import open_session
from mazework.judge import messages
from mazework.judge.task import Subject, Task
from mazework.judge.verdict import MAX_OUTPUT, Judgement
from mazework.level import Level
from mazework.student.ending import Ending
from mazework.student.interface import Interface


class Response(NamedTuple):
    """The answer to one line. `unknown` means that the line made no sense at all."""

    kind: Literal["ok", "end", "refused", "unknown"]
    detail: str

    def __str__(self) -> str:
        return f"{self.kind} {self.detail}"

    def for_python(self) -> str:
        """The line for our own Python harness, which is given a refusal's code and fields too."""
        if isinstance(self.detail, Message):
            return f"{self.kind} {json.dumps(self.detail.json())}"
        return str(self)


class Referee(ABC):
    """One run of one task on one subject. The same lines always lead to the same verdict."""

    def __init__(self, subject: Subject, task: Task) -> None:
        self.subject, self.task = subject, task
        self.level = subject if isinstance(subject, Level) else None
        self.fault: InputError | None = None  # In the teacher's file. Then there is no verdict.
        # Of the last line, for a program in another language, to which a refusal is no exception.
        self.last_refusal: Message | None = None
        self.skipped: tuple[Message, ...] = ()  # Notes on the statements that the program skipped.

    @property
    @abstractmethod
    def interface(self) -> Interface: ...

    @abstractmethod
    def briefing(self) -> list[str]:
        """The lines that a program reads first."""

    @abstractmethod
    def respond(self, line: str) -> Response: ...

    @property
    @abstractmethod
    def is_over(self) -> bool: ...

    def record(self) -> Record | None:
        """The program's moves, as a play that can be watched."""
        return open_session(self.level).record() if self.level else None

    def known_goal(self) -> Cell | None:
        """Where the run is to end, unless that is a secret."""
        return None

    def solution_path(self) -> list[Cell] | None:
        """A right answer, to show after a failure."""
        return None

    @abstractmethod
    def _judge(self, ending: Ending | None, output: str) -> Judgement: ...

    def _without_moves(self, reason: Message, is_won: bool) -> Result:
        return {
            "game": self.level.game if self.level else "",
            "status": "won" if is_won else "lost",
            **reason.json(),
            "steps": 0,
            "cost": 0,
            "moves": [],
            "path": None,
        }

    def decide(self, ending: Ending | None, output: str = "") -> Judgement:
        """`ending` is why the program stopped. It matters only if the task was not over by then."""
        if self.fault:
            raise self.fault
        judgement = self._judge(ending, output)
        reason = judgement.reason
        if len(output) >= MAX_OUTPUT and judgement.verdict == "timeout":
            reason = reason.with_advice(messages.OUTPUT_DROPPED())
        return replace(judgement, reason=reason, output=output[:MAX_OUTPUT], skipped=self.skipped)


class ProgramEnded(BaseException):
    """Stops a referee that leads. The teacher's own `except Exception` lets it through."""


class LeadingReferee(Referee):
    """After the program's first line, it is this that asks and the program that answers."""

    @abstractmethod
    def lead(self, ask: Callable[[str], str]) -> None:
        """`ask` sends a word and gives the program's next line, or raises ProgramEnded."""

    def respond(self, line: str) -> Response:
        return Response("end", "answered")
