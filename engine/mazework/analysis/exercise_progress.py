"""The rule for passing a lesson's exercise.

A program must pass on every map, in order. It calls the learner's own code from earlier exercises.
If it fails with that and passes with ours, it is right, and the rest of the maps are run with ours.
"""

from collections.abc import Sequence
from typing import TypedDict


class ExerciseProgress(TypedDict):
    counted_runs: list[int]  # For each map that has been reached, the index of the run that counts.
    next_map: int | None  # None once the exercise is passed or failed.
    next_uses_our_code: bool
    is_earlier_code_at_fault: bool
    passed: bool


def exercise_progress(
    maps: int, has_own_code: bool, results: Sequence[bool], is_late: bool = False
) -> ExerciseProgress:
    """`results` says whether each run so far passed. Each was the run that this asked for.

    `is_late` says that the last one ran out of time. That is too long a wait to repeat.
    """
    counted = list(range(len(results)))
    needs_retry = is_at_fault = False
    if has_own_code and not all(results):
        failure = results.index(False)
        needs_retry = failure == len(results) - 1 and not is_late
        if failure < len(results) - 1:
            is_at_fault = results[failure + 1]
            counted.remove(failure if is_at_fault else failure + 1)
    maps_passed = sum(results[run] for run in counted)
    can_go_on = needs_retry or maps_passed == len(counted) < maps
    return {
        "counted_runs": counted,
        "next_map": maps_passed if can_go_on else None,
        "next_uses_our_code": needs_retry or is_at_fault,
        "is_earlier_code_at_fault": is_at_fault,
        "passed": maps_passed == maps,
    }
