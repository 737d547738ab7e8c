"""Judges one check of the classic task. The program's process never has the right answer."""

import ast
import json
from contextlib import suppress
from textwrap import indent

from mazework.core.game import Status
from mazework.core.record import Record
from mazework.grading import messages
from mazework.grading.assignment import CLASSIC
from mazework.grading.assignment.classic_checks import CHECKS
from mazework.judge.referee import Referee, Response
from mazework.judge.task import Task
from mazework.judge.verdict import Judgement, Verdict
from mazework.level import Level
from mazework.student.classic import INTERFACE
from mazework.student.ending import Ending

_IMPORTS = {
    "Container": "from container import Container",
    "PriorityQueue": "from container import Container, PriorityQueue",
    "Node": "from grid import Node",
    "Grid": "from grid import Grid",
    "TreasureHunt": "from treasurehunt import TreasureHunt",
}


class ClassicReferee(Referee):
    interface = INTERFACE

    def __init__(self, name: str) -> None:
        super().__init__(Level("redbeard", ("BT",)), Task(CLASSIC))
        self._check = CHECKS[name]
        self._script = f"{_IMPORTS[self._check.subject]}\n{self._check.script}"
        self._found: str | None = None

    def briefing(self) -> list[str]:
        return [CLASSIC, json.dumps(self._script)]

    def respond(self, line: str) -> Response:
        self._found = ""
        with suppress(ValueError, RecursionError):
            self._found = str(json.loads(line.removeprefix("result ")))[:20_000]
        return Response("end", "answered")

    @property
    def is_over(self) -> bool:
        return self._found is not None

    def record(self) -> Record:
        return Record(str(self.level))

    def _is_right(self) -> bool:
        with suppress(ValueError, SyntaxError, TypeError, LookupError, RecursionError, MemoryError):
            return self._check.is_right(ast.literal_eval(self._found or ""))
        return False

    def _judge(self, ending: Ending | None, output: str) -> Judgement:
        verdict: Verdict
        if self._is_right():
            verdict, reason = "won", messages.CHECK_PASSED()
        else:
            failed = messages.CHECK_FAILED(
                wanted=self._check.wanted, found=(self._found or "missing")[:300]
            )
            verdict, reason, _ = ending or Ending("lost", failed)
            reason = reason.with_advice(
                messages.CHECK_SCRIPT(script=indent(self._script, "    ")), "\n"
            )
        status: Status = "won" if verdict == "won" else "lost"
        return Judgement(
            {
                "game": "redbeard",
                "status": status,
                **reason.json(),
                "steps": 0,
                "cost": 0,
                "moves": [],
                "path": None,
            },
            verdict,
            reason,
        )
