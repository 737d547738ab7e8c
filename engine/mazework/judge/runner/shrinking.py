"""The smallest level on which a submission still fails in the same way."""

import time
from contextlib import suppress
from dataclasses import replace

from mazework.common.errors import InputError
from mazework.games import read_level
from mazework.judge.runner.launcher import Launcher
from mazework.judge.runner.process import judge_with
from mazework.judge.runner.submission import Submission
from mazework.judge.shrink import shrink, way_of_failing, worth_confirming
from mazework.judge.tasks import open_referee
from mazework.judge.verdict import Judgement
from mazework.level import Level

_SECONDS_A_TRIAL = 0.25


def smallest_failure(
    launcher: Launcher, submission: Submission, level: Level, result: Judgement, seconds: float = 20
) -> tuple[Level, Judgement]:
    """With the result on it. The level itself, if no smaller one is found in about `seconds`."""
    deadline, way = time.monotonic() + seconds, way_of_failing(result)
    hurried = replace(submission, seconds=min(submission.seconds, _SECONDS_A_TRIAL))

    def judged(program: Submission, candidate: Level) -> Judgement:
        return judge_with(launcher, program, open_referee(candidate, submission.task))

    def fails(candidate: Level) -> bool:
        if time.monotonic() > deadline:
            raise TimeoutError
        with suppress(InputError):  # It is too large to judge.
            return way_of_failing(judged(hurried, candidate)) == way
        return False

    found: list[str] = []
    with suppress(TimeoutError):
        for smaller in shrink(level, submission.task, fails) if not submission.unreadable else ():
            found.append(str(smaller))
    for candidate in map(read_level, worth_confirming(found)):
        if way_of_failing(again := judged(submission, candidate)) == way:
            return candidate, again
    return level, result
