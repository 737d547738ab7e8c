"""A lesson's `check` task: a script tries the learner's functions on a level's map."""

import sys
from collections.abc import Callable
from typing import Any

from mazework.common.message import Message
from mazework.core.record import Record
from mazework.games import open_session
from mazework.judge import messages
from mazework.judge.referee import Referee, Response
from mazework.judge.tasks.check_script import CheckScript
from mazework.judge.verdict import Ruling
from mazework.student.ending import Ending
from mazework.student.interface import Interface
from mazework.student.player import Channel
from mazework.student.program import names_defined_by


class CheckReferee(Referee):
    """The script runs beside the program, and its word is taken. So this is only for practice."""

    _has_passed = False

    @property
    def interface(self) -> Interface:
        return Interface("", "", (), self._run_script)

    def _run_script(self, _: Callable[..., Any], channel: Channel, numbers: list[int]) -> None:
        theirs, ours = vars(sys.modules["solver"]), names_defined_by(self.task.model)
        CheckScript(self.level.rows, theirs, ours).run(self.task.script or "")
        channel.ask("passed")

    def briefing(self) -> list[str]:
        return ["check"]

    def respond(self, line: str) -> Response:
        self._has_passed = line == "passed"
        return Response("end", "answered")

    @property
    def is_over(self) -> bool:
        return self._has_passed

    def record(self) -> Record:
        return open_session(self.level).record()

    def _rule(self, ending: Ending | None, output: str, last_refusal: Message | None) -> Ruling:
        result = open_session(self.level).result()
        if self._has_passed:
            return Ruling(result, "won", messages.EXERCISE_RIGHT())
        return Ruling(result, *ending or Ending("lost", messages.NO_ANSWER()))
