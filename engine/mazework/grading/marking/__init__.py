"""Marks one submission. Its runs share a sandbox, and the hidden levels come last, so that nothing
of them can be saved and then printed where the student would see it.

If the computer is at fault there is no mark, and ComputerFault or OSError is raised.
"""

from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import replace
from threading import Event

from mazework.common.message import Message
from mazework.grading.assignment import Assignment, Case, Part
from mazework.grading.marking import messages
from mazework.grading.marking.grades import (
    Grade,
    LevelGrade,
    SmallestFailure,
    level_grade,
    not_run,
    whole_grade,
)
from mazework.grading.marking.hand_in import HandIn
from mazework.grading.marking.workspace import Workspace, check_free_space, open_workspace
from mazework.judge.isolations.isolation import Isolation
from mazework.judge.process import on_one_processor
from mazework.judge.process.runner import ChildRunner
from mazework.judge.task import size_of
from mazework.judge.tasks import open_referee
from mazework.judge.verdict import Judgement
from mazework.level import Level

# A program that never ends would cost the whole limit on every level. So after this many timeouts
# in a part, its other levels get only SHORT_SECONDS of processor time each.
MAX_FULL_TIMEOUTS, SHORT_SECONDS = 2, 1
_MAX_SHRUNK, _SECONDS_TO_SHRINK = 3, 2


def grade_submission(
    assignment: Assignment, hand_in: HandIn, isolation: Isolation, stop: Event | None = None
) -> Grade:
    *_, grade = grades_so_far(assignment, hand_in, isolation, stop or Event())
    return grade


def grades_so_far(
    assignment: Assignment, hand_in: HandIn, isolation: Isolation, stop: Event
) -> Iterator[Grade]:
    """The grade before any level, and then after each. Setting `stop` is a ComputerFault."""
    notes = [*hand_in.notes]
    small_maps = _SmallMaps()
    has_run = False
    levels = {
        part.name: [
            not_run(case, _missing(assignment, part, hand_in) or messages.NOT_REACHED())
            for case in part.cases
        ]
        for part in assignment.parts
    }
    yield whole_grade(assignment, levels, notes, isolation.is_safe)
    parts = [part for part in assignment.parts if not _missing(assignment, part, hand_in)]
    with on_one_processor(), ExitStack() as stack:
        workspaces = {
            build: stack.enter_context(
                open_workspace(assignment, hand_in.files, build, isolation, stop)
            )
            for build in dict.fromkeys(part.build for part in parts)
        }
        notes += filter(None, (each.build_failure for each in workspaces.values()))
        for part in sorted(parts, key=lambda part: part.is_hidden):
            for number, level, skipped in _grade_part(part, workspaces[part.build], small_maps):
                levels[part.name][number] = level
                if not has_run:  # A later run may have seen a hidden level.
                    notes, has_run = [*notes, *skipped], True
                yield whole_grade(assignment, levels, notes, isolation.is_safe)


def _missing(assignment: Assignment, part: Part, hand_in: HandIn) -> Message | None:
    """The note that says so, if a file that the part needs was not handed in."""
    needed = assignment.files if part.command or part.task.name == "check" else assignment.files[:1]
    notes = [
        note
        for note in hand_in.notes
        if note.code == messages.FILE_MISSING.code and note.fields["wanted"] in needed
    ]
    # Each check may be about another of the files, so one is enough.
    can_run = len(notes) < len(needed) if part.task.name == "check" else not notes
    return None if can_run else notes[0]


def _grade_part(
    part: Part, workspace: Workspace, small_maps: "_SmallMaps"
) -> Iterator[tuple[int, LevelGrade, tuple[Message, ...]]]:
    """Each case's number, its grade, and the statements that the program skipped."""
    full_runner, timeouts = workspace.runner(part), 0
    # The smallest first: a slow program has its full time where it can use it.
    for number, case in sorted(enumerate(part.cases), key=lambda pair: size_of(pair[1].subject)):
        if workspace.build_failure:
            yield number, not_run(case, workspace.build_failure), ()
            continue
        is_cut = timeouts >= MAX_FULL_TIMEOUTS and part.seconds > SHORT_SECONDS
        runner = full_runner.with_seconds(SHORT_SECONDS) if is_cut else full_runner
        judgement = _run(runner, part, case)
        if judgement.verdict == "error":
            check_free_space(workspace.main.parent)
        if judgement.verdict == "timeout":
            timeouts += 1
            if is_cut:
                advice = messages.SHORT_OF_TIME(seconds=SHORT_SECONDS)
                judgement = replace(judgement, reason=judgement.reason.with_advice(advice, "\n"))
        grade = level_grade(part, case, judgement)
        if case.level and not judgement.passed:
            if part.is_hidden:
                grade["map"] = str(case.level)
            elif smallest := small_maps.find(runner, case.level, judgement):
                grade["smallest"] = smallest
        yield number, grade, judgement.skipped


def _run(runner: ChildRunner, part: Part, case: Case) -> Judgement:
    """A run that is killed from outside, as for want of memory, counts only if that repeats."""
    for _ in range(2):
        judgement = runner.run(open_referee(case.subject, part.task))
        if judgement.reason.code != "crashed":
            break
    return judgement


class _SmallMaps:
    """Finds one small map for each way in which a submission fails."""

    def __init__(self) -> None:
        self._ways: set[object] = set()

    def find(self, runner: ChildRunner, level: Level, failure: Judgement) -> SmallestFailure | None:
        task = runner.submission.task
        way = task, failure.way_of_failing
        has_begun = failure.play["steps"] or failure.expanded or failure.line
        is_about_map = has_begun or failure.verdict != "error"
        is_unreadable = failure.reason.fields.get("kind") == "SyntaxError"
        if way in self._ways or is_unreadable or not is_about_map:
            return None
        if failure.verdict != "timeout" and len(self._ways) < _MAX_SHRUNK:
            level, failure = runner.smallest_failure(level, failure, _SECONDS_TO_SHRINK)
        self._ways.add(way)
        return {
            "level": str(level),
            **failure.reason.json(),
            "path": failure.play["path"],
            "answer": open_referee(level, task).solution_path(),
        }
