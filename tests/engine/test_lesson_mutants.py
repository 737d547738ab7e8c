"""No exercise passes a program that is one small change from its solution, unless that is right."""

import pytest

from mazework.debugger.diagnosis import try_on
from mazework.games import read_stored_level
from mazework.judge.task import Task
from support.course import EXERCISES, attempt, changed
from support.mutants import mutants

LAST_RETURN = {"drop return None": "A function that comes to its end returns None."}
ALONE = "The start is alone in the heap, so its priority is compared with nothing."
SHIFTED = "Every g is changed by the same amount, so no comparison changes."
BEST_FIRST = LAST_RETURN | {
    "frontier = [(1, problem.start)]": ALONE,
    "frontier = [(-1, problem.start)]": ALONE,
    "g = {problem.start: 1}": SHIFTED,
    "g = {problem.start: -1}": SHIFTED,
}
DIJKSTRA = BEST_FIRST | {
    "total = g[state] + 2 * cost": "Every g is doubled, so no comparison changes.",
    "if other not in g or total <= g[other]:": "A way is replaced only by one that is as cheap.",
}
HONEST = "A lower guess, which is still admissible and consistent, and saves enough work."
NO_WAY = "It differs only on a sea with no way to Tara, where every answer loses."
STILL_RIGHT = {
    "nearest_food": {
        "while True:": "The frontier runs out only if the cat is walled in, with no food to find."
    },
    "reachable": {"cell = frontier.pop(-1)": "A stack comes to the same cells as a queue."},
    "shortest_path": LAST_RETURN,
    "mended_path": LAST_RETURN,
    "ecco": LAST_RETURN | {"cell = frontier.pop(-1)": "Any safe path is asked for."},
    "dijkstra": DIJKSTRA,
    "astar": BEST_FIRST,
    "late-goal": DIJKSTRA,
    "redbeard": {
        "best, most = (None, -1)": "Some spot hears the treasure's cell, so its count is over 0.",
        "if count >= most:": "It takes the last of the best spots, in place of the first.",
    },
    "honest_with_rings": {
        "return min(walking, to_ring + 1)": HONEST,
        "return min(walking, to_ring + from_ring)": HONEST,
        "return min(walking, to_ring + 0 + from_ring)": HONEST,
        "return min(walking, to_ring - 1 + from_ring)": HONEST,
    },
    "tide": {
        "while True:": NO_WAY,
        "drop if tick == len(table):": NO_WAY,
        "drop return None": NO_WAY,
        "drop return None (2)": LAST_RETURN["drop return None"],
    },
}


@pytest.mark.parametrize("name", EXERCISES | STILL_RIGHT)
def test_the_mutants_that_pass_are_just_those_that_are_still_right(name):
    exercise = EXERCISES[name]
    # Endless mutants take most of the time. This is still four times our longest loop.
    task = Task(**exercise["task"], loop_scale=1 / 5)
    earlier = [each["ours"] for each in exercise["earlier"]]
    levels = [read_stored_level(each["text"]) for each in exercise["maps"]]
    programs = mutants(exercise["solution"])
    passing = {
        change
        for change, source in programs.items()
        if all(try_on(source, task, earlier, level).passed for level in levels)
    }
    assert programs
    assert passing == set(STILL_RIGHT.get(name, ()))


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("is_caught", "start == there and end == here", "end == here"),
        ("is_caught", "start == there and end == here", "start == there"),
        ("is_caught", "    return False", "        return False"),
        ("astar", "total + problem", "total + 2 * problem"),
        ("astar", "total + problem", "total + 1.2 * problem"),
        ("astar", "total + problem", "2 * total + problem"),
        ("astar", "estimate(other)", "estimate(state)"),
        ("nearest_food", "pop(0)", "pop()"),
        ("shortest_path", "cell == goal", 'rows[cell[0]][cell[1]] == "E"'),
        ("find", "== tile", "== tile.upper()"),
        ("find", "[col] == tile", "[col].lower() == tile.lower()"),
        ("reachable", "return seen", "return list(seen)"),
        (
            "next_states",
            "cell, food = state",
            "cell, food = state[0], frozenset((r, c) for r, row in enumerate(rows)"
            " for c, tile in enumerate(row) if tile == '+')",
        ),
    ],
)
def test_a_program_that_is_nearly_right_fails(name, right, wrong):
    assert not attempt(name, changed(name, right, wrong))[0]
