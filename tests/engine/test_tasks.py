"""Problems, and the `search` and `heuristic` tasks."""

import json
import sys

import pytest

from mazework import InputError, open_problem, read_level, run
from mazework.cli import main
from mazework.judge.task import Task
from mazework.judge.tasks import heuristic as heuristic_task
from mazework.judge.tasks import slips, solutions
from mazework.publish.bundled import level_file, pack_levels
from mazework.search import Search
from support import naive
from support.judging import judge
from support.levels import CAT, ECCO, SHARED, SHIP, needs_shared, random_level
from support.programs import GOOD_ECCO, OPEN_SEA
from support.searches import (
    A_STAR,
    BREADTH_FIRST,
    DEPTH_FIRST,
    DIJKSTRA,
    GREEDY,
    SLIPS,
    SPANNING_TREE,
    changed,
    heuristic,
)

BANK, PANTRY = "B9T\n...", "food/06-pantry"
PROBLEMS = [(game, "route") for game in ("cat", "redbeard", "shallows", "ecco")] + [("cat", "food")]


def judged(source, level, *task, seconds=10):
    return judge(source, read_level(level), task=Task(*task), seconds=seconds)


def judged_here(source, level, task="search", *more):
    """The same lines, with no process between them, for the tests that make many runs."""
    exec(source, names := {})
    return vars(run(names[task], level, task, *more))


@pytest.mark.parametrize(("game", "kind"), PROBLEMS)
def test_states_costs_and_counts_agree_with_a_naive_solver(game, kind):
    for seed in range(30):
        level = read_level(random_level(game, seed))
        (costs, _), cheapest = naive.problem_costs(level, kind), naive.cheapest(level, kind)
        problem = open_problem(level, kind)
        search = Search.of(problem)
        assert {state: search.cost[state] for state in search} == costs
        assert problem.expanded == len(costs)
        assert problem.cost_to_goal(problem.start) == (
            float("inf") if cheapest is None else cheapest
        )

        result = judged_here(DIJKSTRA, level, "search", kind)
        assert (result["verdict"], result["best"], result["slip"]) == ("won", cheapest, None)
        bound = float("inf") if cheapest is None else cheapest
        below, up_to = (
            sum(test(cost) for cost in costs.values())
            for test in (float(bound).__gt__, float(bound).__ge__)
        )
        assert below <= result["expanded"] <= up_to
        assert result["reference"] <= up_to
        assert judged_here(A_STAR, level, "search", kind)["passed"]
        assert judged_here(BREADTH_FIRST, level, "search", kind, "fewest")["passed"]
        assert judged_here(DEPTH_FIRST, level, "search", kind, "any")["passed"]
        assert judged_here(heuristic(0), level, "heuristic", kind)["passed"]


def test_a_problem_opens_from_an_id_or_a_path_and_names_a_kind_that_it_lacks():
    assert open_problem(PANTRY, "food").start == open_problem(level_file(PANTRY), "food").start
    assert open_problem(BANK).successors((0, 0)) == [
        ("E", (0, 1), 90),
        ("S", (1, 0), 10),
        ("SE", (1, 1), 14),
    ]
    with pytest.raises(InputError, match="ecco has no problem called 'food': it has route"):
        open_problem(ECCO, "food")
    with pytest.raises(InputError, match="food/06-pantry"):
        open_problem("food/06-pantri")


def search(*lines):
    return "def search(problem):\n" + "".join(f"    {line}\n" for line in lines)


@pytest.mark.parametrize(
    ("level", "source", "want", "verdict", "words"),
    [
        ("limit: 1\n" + BANK, DIJKSTRA, None, "won", "at cost 28"),
        (BANK, search("return ['e', 'E']"), None, "detour", "costs 100 where 28 would do"),
        (BANK, search("return iter('EE')"), "fewest", "won", "fewest"),
        (BANK, search("return ['S', 'E', 'NE']"), "fewest", "detour", "3 moves where 2"),
        (BANK, search("return ['S', 'E', 'NE']"), "any", "won", "valid"),
        ("B+T", DIJKSTRA, None, "won", "there is no way"),
        (BANK, search("pass"), None, "lost", "there is a way of 2 moves"),
        (BANK, search("return ['E']"), None, "lost", "ends at (0, 1), which is not a goal"),
        (BANK, search("return ['N']"), None, "lost", "Move 1 of the answer, 'N', cannot"),
        (BANK, search("return [(0, 0), (0, 1)]"), None, "lost", "must return a list of moves"),
        (BANK, search("problem.successors((1, 1))"), None, "error", "has been given"),
        (BANK, search("problem.rows"), None, "error", "has no 'rows'"),
        (BANK, search("problem._channel.ask('expand 1,1')"), None, "lost", "has been given"),
        (BANK, heuristic(0), None, "error", "written for the task heuristic"),
    ],
)
def test_search_verdicts(level, source, want, verdict, words):
    result = judged(source, level, "search", None, want)
    assert result["verdict"] == verdict
    assert words in result["reason"]


def test_the_judge_counts_for_itself():
    lines = "for _ in range(3): problem.successors(problem.start)", "problem.expanded = 0"
    result = judged(search(*lines, "return ['SE', 'NE']"), BANK, "search")
    assert [result[key] for key in ("expanded", "reference", "best", "cost")] == [3, 2, 28, 28]


@pytest.mark.parametrize(
    "slip", ["costs-ignored", "first-way-kept", "goal-tested-early", "path-reversed", "path-shared"]
)
def test_the_pack_catches_a_slip_and_no_other_is_ever_named(slip):
    in_pack = [judged_here(SLIPS[slip], name) for name in pack_levels("shallows")]
    failed = [result["slip"] for result in in_pack if not result["passed"]]
    assert len(failed) >= 3
    assert failed.count(slip) >= 0.75 * len(failed)
    at_random = [judged_here(SLIPS[slip], random_level("shallows", seed)) for seed in range(150)]
    assert {result["slip"] for result in in_pack + at_random} <= {slip, None}


@pytest.mark.parametrize("slip", ["expands-again", "nodes-compared"])
def test_a_slip_that_stops_the_program_is_named(slip):
    assert judged(SLIPS[slip], "shallows/12-maelstrom", "search", seconds=0.5)["slip"] == slip


@pytest.mark.parametrize(
    "source", [DEPTH_FIRST, GREEDY, search("return {} < {}")], ids=["dfs", "greedy", "<"]
)
def test_a_mistake_with_no_name_gets_none(source):
    result = judged(source, "shallows/10-tolls", "search")
    assert (result["passed"], result["slip"]) == (False, None)


@pytest.mark.parametrize(
    "priority", ["total + problem.estimate(state)", "total + 2 * problem.estimate(other)"]
)
def test_a_misused_estimate_is_not_called_something_else_on_a_tiny_map(priority):
    source = search(
        "frontier, seen = [(0, 0, problem.start, [])], set()",
        "while frontier:",
        "    frontier.sort(); _, cost, state, moves = frontier.pop(0)",
        "    if problem.is_goal(state): return moves",
        "    for move, other, step in [] if state in seen else problem.successors(state):",
        f"        frontier.append((({priority}), total, other, [*moves, move]))",
        "    seen.add(state)",
    ).replace("total", "cost + step")
    levels = [
        "game: redbeard\n.22\n9B.\n+93\n9T9",
        *(random_level("shallows", n) for n in range(300)),
    ]
    results = [judged_here(source, level) for level in levels]
    brief = [result for result in results if not result["passed"] and result["expanded"] < 8]
    assert {result["slip"] for result in brief} == {None}


def test_iterative_deepening_that_runs_out_of_time_is_not_accused():
    source = search(
        "def go(state, left, best):",
        "    if left > best.get(state, 0):",
        "        best[state] = left",
        "        for _, other, _ in problem.successors(state): go(other, left - 1, best)",
        "for depth in range(9999): go(problem.start, min(depth, 12), {})",
    )
    result = judged(source, "ecco/14-the-open-sea", "search", seconds=0.5)
    assert (result["verdict"], result["slip"]) == ("timeout", None)


def test_a_tie_in_the_standard_priority_queue_is_named():
    source = search(
        "import queue",
        "frontier = queue.PriorityQueue()",
        "for _ in 'ab': frontier.put((0, {}, _))",
    ).replace("{}", "object()")
    assert judged(source, BANK, "search")["slip"] == "nodes-compared"


@needs_shared
@pytest.mark.parametrize("path", sorted(SHARED.glob("slips/*.py")), ids=lambda path: path.stem)
def test_the_reference_programs(path, capsys):
    levels = ["shallows/12-maelstrom"] if path.stem == "expands-again" else ["shallows"]
    options = ["--task", "search", "--timeout", "1", "--json", "--agent", str(path)]
    is_right = path.stem.startswith("right")
    assert main(["judge", *levels, *options]) == (0 if is_right else 1)
    slips = {json.loads(line)["slip"] for line in capsys.readouterr().out.splitlines()} - {None}
    assert slips == (set() if is_right else {path.stem})


OCTILE = "14 * min(d := [abs(a - b) for a, b in zip(state, problem.goal)]) + 10 * (max(d) - min(d))"


@pytest.mark.parametrize(
    ("expression", "verdict", "slip", "words"),
    [
        (OCTILE, "won", None, "Admissible and consistent, on 9 states"),
        (f"({OCTILE}) * 0.1 * 10", "won", None, "Admissible"),
        ("1", "lost", "inadmissible", "at (2, 3) the estimate is 1, but the true cost is 0"),
        (
            "50 * (state == (2, 0))",
            "lost",
            "inadmissible",
            "(2, 0) the estimate is 50, but the true cost is 30",
        ),
        (
            "30 * (state == (2, 0))",
            "lost",
            "inconsistent",
            "falls from 30 at (2, 0) to 0 at (1, 0)",
        ),
        ("-1", "lost", None, "At a goal the estimate must be 0"),
        ("10**999 * (state == (2, 0))", "lost", "inadmissible", "(2, 0)"),
        ("float('inf')", "lost", "inadmissible", "the estimate is infinite"),
        ("None", "lost", None, "for (0, 0) it returned None"),
        ("float('nan')", "lost", None, "must return a number"),
        ("{}[state]", "error", None, "The state was (0, 0)"),
        ("problem.estimate(state)", "error", None, "has no 'estimate'"),
        ("0 * len(problem.neighbours((99, 99)))", "won", None, "Admissible"),
    ],
)
def test_heuristic_verdicts(expression, verdict, slip, words):
    result = judged(heuristic(expression), SHIP, "heuristic")
    assert (result["verdict"], result["slip"]) == (verdict, slip)
    assert words in result["reason"]
    json.dumps(result, allow_nan=False)


def test_a_fault_on_one_state_far_from_the_route_is_found():
    odd_one = "99 * (state[0] == (5, 11) and state[1] == {(1, 1), (1, 7)})"
    result = judged_here(heuristic(odd_one), PANTRY, "heuristic", "food")
    assert (result["slip"], result["fields"]["states"]) == ("inadmissible", 1)


def test_a_good_heuristic_saves_a_hundredfold_and_a_large_space_is_sampled():
    blind, good = (
        judged_here(each, "food/09-feast", "heuristic", "food")
        for each in (heuristic(0), SPANNING_TREE)
    )
    assert (blind["passed"], good["passed"]) == (True, True)
    assert blind["expanded"] > 100 * good["expanded"]
    assert "more than 20,000 states" in good["reason"]


def test_sampling_finds_true_costs_too(monkeypatch):
    source = heuristic("7 * len(state[1])")
    swept = judged_here(source, PANTRY, "heuristic", "food")
    monkeypatch.setattr(heuristic_task, "MAX_SWEPT", 10)
    sampled = judged_here(source, PANTRY, "heuristic", "food")
    assert [sampled["fields"][key] for key in ("estimate", "cost")] == [
        swept["fields"][key] for key in ("estimate", "cost")
    ]


def test_want_holds_eccos_path_to_the_shortest():
    level = "\n".join(row[:6] for row in OPEN_SEA.split()[::13])
    verdicts = [
        judged(GOOD_ECCO, level, "play", None, want)["verdict"] for want in (None, "fewest")
    ]
    assert verdicts == ["won", "detour"]


def test_another_function_and_another_language(tmp_path, capsys):
    (tmp_path / "a.py").write_text(A_STAR.replace("def search", "def a_star"))
    (tmp_path / "sea").write_text(BANK)
    script = "print('expand 0,0', flush=True); [input() for _ in 'abc']; print('answer SE NE')"
    options = ["judge", str(tmp_path / "sea"), "--task", "search"]
    assert main([*options, "--agent", str(tmp_path / "a.py"), "--function", "a_star"]) == 0
    assert main([*options, "--command", f'{sys.executable} -c "{script}"']) == 0
    assert capsys.readouterr().out.count("Expanded") == 2


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--problem food", "goes with the task search"),
        ("--want fewest", "want goes with the task search"),
        ("--task search --problem fod", "no problem called 'fod'"),
        ("--task search --problem food", "too large to judge"),
    ],
)
def test_a_task_that_cannot_be_set_is_bad_input(options, words, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(solutions, "MAX_EXPANSIONS", 1)
    (tmp_path / "a").write_text("title: Too large\n" + CAT)
    assert (
        main(["judge", str(tmp_path / "a"), "--agent", str(tmp_path / "a"), *options.split()]) == 2
    )
    assert words in capsys.readouterr().err


def test_iterative_deepening_is_not_told_to_keep_a_record(monkeypatch):
    problem, log = open_problem("ecco/07-crossfire"), []

    def limited(state, depth):
        for _, other, _ in (log.append(state) or problem.edges(state)) if depth else ():
            limited(other, depth - 1)

    for depth in range(8):
        limited(problem.start, depth)
    assert len(log) > 10 * len({*log})
    assert slips.of_right_answer(problem, log) is None


@pytest.mark.parametrize("last", ["return []", "raise ValueError", "exit()", "return False"])
def test_where_there_is_no_way_the_reason_says_that_none_is_wanted(last):
    source = changed(DIJKSTRA, "\ndef moves_to", f"    {last}\ndef moves_to")
    assert "the answer for that is None" in judge(source, "e~#t", task=Task("search"))["reason"]


def test_a_right_search_that_expands_states_again_is_told_so():
    result = judge(
        changed(
            A_STAR, "if state in done", "if False", "other not in cost or", "other not in done or"
        ),
        "~~~~#~\ne~~~#t\n~~~~#~",
        task=Task("search"),
    )
    assert (result["verdict"], result["slip"]) == ("won", "expands-again")


def test_asking_again_to_rebuild_the_path_is_no_slip():
    source = changed(
        A_STAR,
        *("moves_to(state, parent)", "moves_to(state, parent, problem)"),
        *("moves.append(move)", "moves.append(move); problem.successors(state)"),
    )
    result = judge(source, "e~~~~t", task=Task("search", order="astar"))
    assert (result["verdict"], result["slip"], result["expanded"]) == ("won", None, 10)
