"""Looks into why a lesson's exercise failed, by running it again with one thing changed."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from mazework.common.message import Message
from mazework.debugger.earlier_calls import ComparedProgram
from mazework.debugger.repairs import Repair, repairs
from mazework.judge import messages
from mazework.judge.runner import PlainRunner
from mazework.judge.task import Task
from mazework.judge.tasks import open_referee
from mazework.judge.verdict import Judgement, Verdict
from mazework.level import Level
from mazework.student.loading import Program


def find_slip(
    source: str,
    task: Task,
    earlier: Sequence[str],
    levels: Sequence[Level],
    gives_up: Callable[[], bool] = lambda: False,
) -> Repair | None:
    """The first repair that passes on every level. It is quickest to list the failed one first."""
    # Many repairs make a loop endless. To stop a right one too soon costs only the advice.
    hasty = task._replace(loop_scale=(task.loop_scale or 1) / 5)
    with suppress(SyntaxError):
        for repair in repairs(source):
            if gives_up():
                break
            if all(try_on(repair.source, hasty, earlier, level).passed for level in levels):
                return repair
    return None


def told_by_cause(repair: Repair, verdict: Verdict, reason: Message) -> Message:
    """The slip, and what came of it. An error is left out, as it is often about another line."""
    if verdict == "error":
        return repair.advice
    fields = dict(reason.fields)
    if advice := fields.pop("advice", None):  # Those were guesses at the cause.
        reason = Message(reason.partition(advice[0]["reason"])[0].rstrip(), reason.code, fields)
    return repair.advice.with_advice(reason, "\n")


def find_earlier_fault(
    source: str, task: Task, own: Sequence[str], ours: Sequence[str], level: Level, number: int
) -> Message | None:
    """For a program that passes on map `number` with our earlier code, but not with its own."""
    for suspect in range(len(own)):
        if own[suspect] == ours[suspect]:
            continue
        earlier = [*own[: suspect + 1], *ours[suspect + 1 :]]
        if try_on(source, task, earlier, level).passed:
            continue
        program = ComparedProgram(source, task, earlier, ours, suspect, level)
        failure = PlainRunner(program).run(open_referee(level, task))
        fault = messages.EARLIER_CODE_WRONG(function=program.last_called, number=number)
        return fault.with_advice(program.fault or failure.reason, "\n")
    return None


def try_on(source: str, task: Task, earlier: Sequence[str], level: Level) -> Judgement:
    """Judges a lesson's program on one map, as the page does."""
    program = Program(source, task.function, task.asked, earlier, task.loop_limit(level))
    return PlainRunner(program).run(open_referee(level, task))
