"""Which win is kept as the best, and when a lesson's exercise is passed."""

from itertools import combinations

import pytest

from mazework.analysis.exercise_progress import exercise_progress
from mazework.analysis.review import is_better_win

WIN = {"stars": 3, "steps": 10, "assisted": False, "retry": False}


def test_wins_go_by_help_stars_retry_cost_and_steps():
    best_first = [
        WIN | {"cost": 5, "steps": 30},
        WIN | {"cost": 6, "steps": 20},
        WIN | {"cost": 6, "steps": 21},
        WIN | {"retry": True},
        WIN | {"stars": 1},
        WIN | {"assisted": True},
    ]
    for better, worse in combinations(best_first, 2):
        assert is_better_win(better, worse)
        assert not is_better_win(worse, better)
    assert not is_better_win(WIN, WIN)


def test_cost_counts_only_if_both_wins_have_one():
    assert is_better_win(WIN | {"cost": 99, "steps": 9}, WIN)
    assert is_better_win(WIN | {"steps": 9}, WIN | {"cost": 1})


@pytest.mark.parametrize(
    ("has_own_code", "own", "ours", "counted", "is_at_fault", "passed"),
    [
        (True, "+++", "---", [0, 1, 2], False, True),
        (False, "+-+", "+++", [0, 1], False, False),
        (True, "+-+", "+-+", [0, 1], False, False),
        (True, "+--", "+++", [0, 2, 3], True, True),
        (True, "++-", "+++", [0, 1, 3], True, True),
        (True, "-++", "+-+", [1, 2], True, False),
    ],
)
def test_an_exercise(has_own_code, own, ours, counted, is_at_fault, passed):
    """`own` and `ours` say on which maps the program passes with that earlier code."""
    results = []
    while (progress := exercise_progress(3, has_own_code, results))["next_map"] is not None:
        outcomes = ours if progress["next_uses_our_code"] else own
        results.append(outcomes[progress["next_map"]] == "+")
    assert progress["counted_runs"] == counted
    assert (progress["is_earlier_code_at_fault"], progress["passed"]) == (is_at_fault, passed)


def test_a_run_that_is_out_of_time_is_not_made_again_with_our_code():
    progress = exercise_progress(3, True, [True, False], is_late=True)
    assert (progress["next_map"], progress["counted_runs"]) == (None, [0, 1])
