"""Runs a lesson's own code, to see that each solution passes and that each starter does not."""

from itertools import count

from mazework.common.errors import InputError
from mazework.debugger.trials import TrialRunner
from mazework.games import read_stored_level
from mazework.judge.task import Task
from mazework.judge.tasks import open_referee
from mazework.publish import messages
from mazework.publish.course.activities import CodeActivity
from mazework.publish.course.reading import Lesson, at_line
from mazework.student import messages as program_messages

LOOP_MARGIN = 5  # A learner's loop may go round at least this many times as often as any of ours.
_ENDLESS = (program_messages.ENDLESS_LOOP.code, program_messages.ENDLESS_CALL.code)


def try_exercises(lesson: Lesson) -> None:
    """Raises InputError. The code is the lesson's author's, and runs in this process.

    An exercise whose solution has a long loop is given a higher limit on loops.
    """
    for exercise in lesson.activities:
        if exercise["kind"] != "code":
            continue
        with at_line(lesson.file, lesson.lines[exercise["id"]]):
            _allow_for_long_loops(exercise)
            if failure := first_failure(exercise, exercise["solution"]):
                raise InputError(messages.SOLUTION_FAILS(number=failure[0], cause=failure[1]))
            if not first_failure(exercise, exercise["starter"]["ours"]):
                raise InputError(messages.STARTER_PASSES())


def _allow_for_long_loops(exercise: CodeActivity) -> None:
    """An endless one ends this too, by using up its trial's statements."""
    for scale in (LOOP_MARGIN**power for power in count()):
        strict = exercise.copy()
        strict["task"] = {**exercise["task"], "loop_scale": scale / LOOP_MARGIN}
        failure = first_failure(strict, exercise["solution"])
        if not failure or getattr(failure[1], "code", "") not in _ENDLESS:
            return
        exercise["task"]["loop_scale"] = scale * LOOP_MARGIN


def first_failure(exercise: CodeActivity, source: str) -> tuple[int, str] | None:
    """The number of the map, and the reason."""
    earlier = [each["ours"] for each in exercise["earlier"]]
    task = Task(**exercise["task"])
    for number, each in enumerate(exercise["maps"], start=1):
        level = read_stored_level(each["text"])
        try:
            trials = TrialRunner(source, task, earlier=earlier, most_passes=task.loop_limit(level))
        except SyntaxError as error:
            return 1, str(error)
        result = trials.run(open_referee(level, task))
        if not result.passed:
            return number, result.reason
    return None
