"""The sandbox's only door. Whatever comes through here may run someone else's code."""

import json
from collections.abc import Callable
from typing import Literal, TypedDict

from mazework.bridge.code import TaskJson, read_task
from mazework.bridge.lab import Method, read_method
from mazework.common.errors import InputError
from mazework.games import open_problem, read_source, read_stored_level
from mazework.judge import recorder
from mazework.judge.ending import Ending
from mazework.judge.tasks import open_referee
from mazework.lab.expression import estimates_met


class ProgramJob(TypedDict):
    kind: Literal["program"]
    level: str
    task: TaskJson
    source: str


class ExpressionJob(TypedDict):
    kind: Literal["expression"]
    level: str
    problem: str
    method: Method


SandboxJob = ProgramJob | ExpressionJob


def run(request: str, send: Callable[[str], None]) -> None:
    """Each thing that is sent is a RunEvent, as JSON."""
    job: SandboxJob = json.loads(request)

    def emit(event: recorder.RunEvent) -> None:
        send(json.dumps(event))

    if job["kind"] == "program":
        referee = open_referee(read_stored_level(job["level"]), read_task(job["task"]))
        recorder.run(job["source"], referee, emit)
        return
    problem = open_problem(read_source(job["level"]).level, job["problem"])
    try:
        emit(("estimates", estimates_met(problem, read_method(problem, job["method"], []))))
        emit(("end", None))
    except InputError as error:
        emit(("end", Ending("error", error.cause).json()))
