"""`--shrink`: the smallest level on which a submission still fails in the same way."""

import json
from contextlib import suppress
from dataclasses import replace

from mazework.common.errors import InputError
from mazework.games import read_level
from mazework.judge.referee import Reply
from mazework.judge.runner.process import judge, run_against
from mazework.judge.runner.submission import Submission
from mazework.judge.shrink import is_fair, shrink, way_of_failing, worth_confirming
from mazework.judge.task import Task
from mazework.judge.verdict import Judgement
from mazework.level import Level

_SECONDS_IN_ALL, _SECONDS_A_COMMAND = 20, 0.5


def smallest_failure(submission: Submission, level: Level, result: Judgement) -> Level:
    """The level itself, if no smaller one is found."""

    def fails(program: Submission, candidate: Level) -> bool:
        return way_of_failing(judge(program, candidate)[1]) == way_of_failing(result)

    if submission.command:
        hurried = replace(submission, seconds=min(submission.seconds, _SECONDS_A_COMMAND))
        found = [*map(str, shrink(level, submission.task, lambda each: fails(hurried, each)))]
    else:
        # Starting Python for each trial would take too long, so one process makes them all.
        collector = _Collector(level, submission.task)
        if not submission.unreadable:
            run_against(collector, replace(submission, seconds=_SECONDS_IN_ALL, is_shrinking=True))
        found = collector.levels
    for text in worth_confirming(found):
        with suppress(InputError):
            candidate = read_level(text)
            if is_fair(candidate, submission.task) and fails(submission, candidate):
                return candidate
    return level


class _Collector:
    """Gives a process the level, whose verdict is already in, and takes those that it finds."""

    is_over = False

    def __init__(self, level: Level, task: Task) -> None:
        self.level, self.task = level, task
        self.levels: list[str] = []

    def briefing(self) -> list[str]:
        return [json.dumps([str(self.level), self.task])]

    def respond(self, line: str) -> Reply:
        with suppress(ValueError):
            self.levels.append(str(json.loads(line)))
        return Reply("ok", "")
