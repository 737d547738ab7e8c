"""Runs a lesson's own code, to see that each solution passes and that each starter does not."""

from mazework.common.errors import InputError
from mazework.debugger.trials import TrialRunner
from mazework.games import read_stored_level
from mazework.judge.task import Task
from mazework.judge.tasks import open_referee
from mazework.publish import messages
from mazework.publish.course.activities import CodeActivity
from mazework.publish.course.reading import Lesson, at_line


def try_exercises(lesson: Lesson) -> None:
    """Raises InputError. The code is the lesson's author's, and runs in this process."""
    for exercise in lesson.activities:
        if exercise["kind"] != "code":
            continue
        with at_line(lesson.file, lesson.lines[exercise["id"]]):
            if failure := first_failure(exercise, exercise["solution"]):
                raise InputError(messages.SOLUTION_FAILS(number=failure[0], cause=failure[1]))
            if not first_failure(exercise, exercise["starter"]["ours"]):
                raise InputError(messages.STARTER_PASSES())


def first_failure(exercise: CodeActivity, source: str) -> tuple[int, str] | None:
    """The number of the map, and the reason."""
    earlier = [each["ours"] for each in exercise["earlier"]]
    task = Task(**exercise["task"])
    try:
        trials = TrialRunner(source, task, earlier=earlier)
    except SyntaxError as error:
        return 1, str(error)
    for number, each in enumerate(exercise["maps"], start=1):
        result = trials.run(open_referee(read_stored_level(each["text"]), task))
        if not result.passed:
            return number, result.reason
    return None
