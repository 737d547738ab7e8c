"""The judge's end of the line protocol. It holds the secrets, and a program gets lines of text."""

import json
from abc import ABC, abstractmethod
from dataclasses import replace
from typing import Literal, NamedTuple

from mazework.common.cells import Cell
from mazework.common.message import Message
from mazework.core.record import Record
from mazework.judge import messages
from mazework.judge.task import Task
from mazework.judge.verdict import MOST_OUTPUT, Judgement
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
    """One run of one task on one level. The same lines always lead to the same verdict."""

    def __init__(self, level: Level, task: Task) -> None:
        self.level, self.task = level, task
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

    @abstractmethod
    def record(self) -> Record:
        """The program's moves, as a play that can be watched."""

    def known_goal(self) -> Cell | None:
        """Where the run is to end, unless that is a secret."""
        return None

    def model_path(self) -> list[Cell] | None:
        """A right answer, to show after a failure."""
        return None

    @abstractmethod
    def _judge(self, ending: Ending | None, output: str) -> Judgement: ...

    def decide(self, ending: Ending | None, output: str = "") -> Judgement:
        """`ending` is why the program stopped. It matters only if the task was not over by then."""
        judgement = self._judge(ending, output)
        reason = judgement.reason
        if len(output) >= MOST_OUTPUT and judgement.verdict == "timeout":
            reason = reason.with_advice(messages.OUTPUT_DROPPED())
        return replace(judgement, reason=reason, output=output[:MOST_OUTPUT], skipped=self.skipped)
