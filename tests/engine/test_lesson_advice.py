"""What a learner is told of a failure in a lesson, and that right code is told of none."""

from itertools import permutations
from textwrap import dedent

import pytest

from mazework.debugger.repairs import repairs
from mazework.judge.task import Task
from mazework.publish.course.checking import first_failure, try_exercises
from mazework.publish.course.reading import read_course
from support.course import COURSE, EXERCISES, attempt, changed

EACH_NEIGHBOUR = "for other in neighbours(rows, cell):\n            frontier.append(other)"
FOLLOW = "    while cell is not None:\n        path.append(cell)\n        cell = parent[cell]"
JELLYFISH = 'update(lane(rows, cell, 1, 0, "#."))\n                closed.update'


def codes_of(failure):
    return [failure["code"], *(each["code"] for each in failure["fields"].get("advice", ()))]


def test_the_whole_course_is_passed_with_each_exercise_calling_the_learners_earlier_ones():
    own = {}
    for name, exercise in EXERCISES.items():
        source = f"{exercise['solution']}\n# Mine\n"
        assert attempt(name, source, own) == (True, None), name
        own[name] = source
    assert all(any(each["id"] in own for each in lesson.activities) for lesson in COURSE)


@pytest.mark.parametrize(
    ("name", "right", "wrong", "code"),
    [
        ("nearest_food", EACH_NEIGHBOUR, "frontier.append(neighbours(rows, cell))", "added-whole"),
        ("closed_cells", JELLYFISH, JELLYFISH.replace("update", "add"), "added-whole"),
        ("reachable", "frontier.append(other)", "frontier.extend(other)", "added-in-parts"),
        ("find", "(row, col)", "[row, col]", "list-in-line"),
        ("neighbours", "append((r, c))", "append([r, c])", "list-in-line"),
        ("closed_cells", "add((r, c))", "add([r, c])", "list-in-line"),
        ("ecco", "frontier.append(other)", "frontier.append([r, c])", "list-in-line"),
        ("cheapest_first", "(cost, other))", "[cost, other])", "list-in-line"),
        ("next_states", "(other, food - {other})", "[other, food - {other}]", "list-in-line"),
        ("neighbours", "def neighbours", "def neighbors", "misnamed-function"),
        ("reachable", "in neighbours", "in neighbors", "misspelt"),
        ("dijkstra", "problem.successors", "problem.sucessors", "misspelt"),
        ("nearest_food", "frontier.append", "frontier.apend", "misspelt"),
        ("shortest_path", "parent[other] = cell", "parent[cell] = other", "parent-wrong"),
        ("shortest_path", "parent[other] = cell", "parent[other] = other", "parent-wrong"),
        ("shortest_path", "parent[other] = cell", "parent[other] = start", "parent-wrong"),
        ("dijkstra", "= (state, move)", "= state", "parent-wrong"),
        ("dijkstra", "= (state, move)", "= (move, state)", "parent-wrong"),
        ("tide", "parent[other] = state", "parent[other] = here", "parent-wrong"),
        ("shortest_path", "parent[other] = cell\n                ", "", "parent-missing"),
        (
            "shortest_path",
            "if other not in parent:\n                parent[other] = cell\n    ",
            "parent[other] = cell\n",
            "parent-replaced",
        ),
        ("find", "return (row, col)", "print(row, col)", "printed-answer"),
        ("shortest_path", "cell == goal", "cell is goal", "is-for-equals"),
        ("path_to", "path.reverse()\n    return path", "return path.reverse()", "changes-in-place"),
        ("reachable", "seen.add", "seen.append", "add-or-append"),
        ("neighbours", "append((r, c))", "append(r, c)", "tuple-needed"),
        ("cheapest_first", "(cost, other))", "cost, other)", "tuple-needed"),
        ("path_to", "parent[cell]", "parent(cell)", "call-for-lookup"),
        ("visit", "visit(rows, other", "visit(rows, cell", "calls-itself"),
        ("find", "    return", "return", "not-indented-under"),
        ("path_to", FOLLOW, dedent(FOLLOW), "outside-function"),
        ("reachable", "                frontier.append", "frontier.append", "outside-function"),
        ("reachable", "    frontier.append", "  frontier.append", "not-lined-up"),
        ("reachable", "    frontier.append", "frontier.append", "indent-further"),
        ("path_to", "    cell = parent", "cell = parent", "indent-further"),
        ("nearest_food", f"        {EACH_NEIGHBOUR}", EACH_NEIGHBOUR, "indent-further"),
        ("neighbours", "    return found", "        return found", "indent-less"),
    ],
)
def test_a_slip_is_named_at_the_line_where_it_was_made(name, right, wrong, code):
    source = changed(name, right, wrong)
    pairs = zip(source.split("\n"), EXERCISES[name]["solution"].split("\n"), strict=False)
    line = next(number for number, (a, b) in enumerate(pairs, start=1) if a != b)
    passed, failure = attempt(name, source)
    assert (passed, failure["line"]) == (False, line)
    assert code in codes_of(failure)


@pytest.mark.parametrize(
    ("name", "source", "line", "code"),
    [
        ("reachable", changed("reachable", "seen.add(other)", "pass"), 4, "endless-loop"),
        ("lane", changed("lane", "row + down", "row"), 4, "endless-loop"),
        ("find", "a = [1]\nfor b in a:\n    a.append(b)", 2, "endless-loop"),
        ("find", "while 1:\n try: pass\n except Exception: pass", 1, "endless-loop"),
        ("shortest_path", changed("shortest_path", "None}", "start}"), 7, "endless-call"),
        ("find", EXERCISES["find"]["starter"]["ours"].replace("pass", ""), 3, "block-empty"),
        ("find", "def find(rows, tile):\n    a = 1\nprint(rows)\nb = (", 4, "exception"),
        ("find", "def find(rows, tile):\n    a = 1\nprint(rows)", 3, "outside-function"),
        ("visit", changed("visit", "if other not in seen:\n            ", ""), 4, "calls-itself"),
        ("find", "def find(*a):\n    b()\ndef b():\n    find()", 4, "call-each-other"),
        ("find", "def find(rows, tile):\n    return {[1, 2]}", 2, "list-as-key"),
        (
            "neighbours",
            changed("neighbours", "return found", "return found * 2"),
            None,
            "item-repeated",
        ),
    ],
)
def test_another_failure_is_explained(name, source, line, code):
    _, failure = attempt(name, source)
    assert (failure["line"], code in codes_of(failure)) == (line, True)


@pytest.mark.parametrize(
    ("name", "earlier", "right", "wrong", "said"),
    [
        ("reachable", "neighbours", '!= "#"', 'in "_S"', "neighbours(rows, (4, 7)) should have"),
        ("ecco", "lane", "row + down", "row", "The call lane(rows, (1, 4), 1, 0, '#.') failed"),
        ("shortest_path", "path_to", "path.reverse()", "", "(3, 3)) returned [(3, 3), (3, 4)"),
        ("tide", "is_caught", "start == there and ", "", "returned True, but it should return"),
        ("sail_to", "astar", "(parent, state)", "(parent, state)[1:]", "'search', from an earlier"),
    ],
)
def test_a_fault_in_earlier_code_is_named_with_its_input(name, earlier, right, wrong, said):
    own = {other: f"{each['solution']}# Mine" for other, each in EXERCISES.items()}
    own[earlier] = changed(earlier, right, wrong)
    passed, fault = attempt(name, EXERCISES[name]["solution"], own)
    assert (passed, fault["code"]) == (True, "earlier-code-wrong")
    assert said in fault["reason"]


@pytest.mark.parametrize(
    ("wrong", "guess"),
    [("estimate(other)", "problem.estimate"), ("distance(other)", ""), ("true", "True")],
)
def test_a_guess_at_a_name_is_never_far_fetched(wrong, guess):
    _, failure = attempt("astar", changed("astar", "problem.estimate(other)", wrong))
    assert failure["reason"].partition("Did you mean ")[2].strip("'?") == guess


def test_a_wrong_parent_is_the_first_repair_that_is_tried():
    first = next(repairs(changed("tide", "parent[other] = state", "parent[other] = here")))
    assert first.advice.endswith("parent[other] = state")


def test_the_stack_goes_wrong_from_the_cat_to_the_door_in_any_order_of_neighbours():
    ways = ["(row - 1, col)", "(row, col + 1)", "(row + 1, col)", "(row, col - 1)"]
    exercise = EXERCISES["mended_path"]
    said = set()
    for order in permutations(ways):
        neighbours = {"ours": changed("neighbours", ", ".join(ways), ", ".join(order))}
        reordered = {**exercise, "earlier": [neighbours, *exercise["earlier"][1:]]}
        said.add(first_failure(reordered, exercise["starter"]["ours"])[1].partition(" takes")[0])
    assert said == {"quick_path(rows, (2, 2), (4, 5))"}


SEEN_WHEN_POPPED = """
def find_path(maze):
    rows = maze.split("\\n")
    closed, parent, frontier = closed_cells(rows), {}, [(find(rows, "e"), None)]
    for (r, c), before in frontier:
        if inside(rows, r, c) and (r, c) not in closed and (r, c) not in parent:
            parent[r, c] = before
            frontier += [(x, (r, c)) for x in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]]
    return path_to(parent, find(rows, "t")) if find(rows, "t") in parent else None
"""
WITH_A_CLOSED_SET = """
import heapq
def search(problem):
    frontier, done = [(0, 0, problem.start, [])], set()
    while frontier:
        _, g, state, moves = heapq.heappop(frontier)
        if problem.is_goal(state):
            return moves
        if state not in done:
            done.add(state)
            for move, other, cost in problem.successors(state):
                f = g + cost + problem.estimate(other)
                heapq.heappush(frontier, (f, g + cost, other, moves + [move]))
"""


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("ecco", SEEN_WHEN_POPPED),
        ("astar", WITH_A_CLOSED_SET),
        ("dijkstra", WITH_A_CLOSED_SET.replace(" + problem.estimate(other)", "")),
        ("redbeard", changed("redbeard", "sorted(water(ship))", "list(water(ship))")),
        ("find", "for _ in range(50_000):\n    pass\n" + EXERCISES["find"]["solution"]),
        (
            "is_caught",
            "def is_caught(here, there, swims):\n"
            "    return (there, here) in swims or there in [end for _, end in swims]",
        ),
    ],
)
def test_right_code_in_another_style_is_neither_failed_nor_cut_off(name, source):
    assert attempt(name, source) == (True, None)


@pytest.mark.parametrize("name", ["ecco", "astar", "tide"])
def test_our_longest_loops_are_far_below_the_limit(name):
    exercise = EXERCISES[name]
    strict = {**exercise, "task": {**exercise["task"], "loop_scale": 1 / 20}}
    assert first_failure(strict, exercise["solution"]) is None


def test_a_teachers_solution_with_a_long_loop_raises_the_limit(tmp_path):
    fences = {
        "mazework name=count level=cat/01-first-bite": "",
        "python starter": "def count(): pass\n",
        "python solution": "def count():\n n = 0\n while n < 12_000: n += 1\n return n\n",
        "python check": "assert yours('count()') == 12_000\n",
    }
    text = "".join(f"```{kind}\n{body}```\n\n" for kind, body in fences.items())
    (tmp_path / "a.md").write_text(f"# Count\n\nCount.\n\n{text}")
    [lesson] = read_course(tmp_path)
    try_exercises(lesson)
    assert Task(**lesson.activities[0]["task"]).loop_scale == 25
