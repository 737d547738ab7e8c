"""The order of a search: every textbook form passes, and the other algorithms do not."""

import random
from collections import deque
from heapq import heappop, heappush
from itertools import count

import pytest

import mazework
from mazework.cli import main
from mazework.common.problem import Problem
from mazework.judge.task import Task
from mazework.judge.tasks.order import first_out_of_order
from mazework.search.problem import StateSpace
from support.assignments import graded, write
from support.judging import judge
from support.levels import ROOT
from support.searches import A_STAR, BREADTH_FIRST, DIJKSTRA, changed


class RandomGraph(StateSpace):
    """With loops, many ties, several goals or none, and estimates that may be inconsistent."""

    def __init__(self, seed):
        self.rng = rng = random.Random(seed)
        nodes, costs = range(rng.randint(2, 11)), rng.choice([[1], [1, 2, 3], [0.1, 0.2, 0.3, 0.7]])
        self.ways = {
            node: [
                (str(x), x, rng.choice(costs))
                for x in rng.sample(nodes, min(len(nodes), rng.randint(0, 4)))
            ]
            for node in nodes
        }
        self.goals = rng.sample(nodes[1:], min(len(nodes) - 1, rng.randint(0, 2)))
        self.guesses = {
            node: 0 if node in self.goals else rng.choice(costs) * rng.randint(0, 3)
            for node in nodes
        }
        self.start, self.log = 0, []

    def is_goal(self, state):
        return state in self.goals

    def edges(self, state):
        return self.ways[state]

    def estimate(self, state):
        return self.guesses[state]

    def successors(self, state):
        self.log.append(state)
        return self.rng.sample(self.ways[state], len(self.ways[state]))


def unweighted(take, marks_on_push, tests_on_push=False, marks_start=True, checks_on_pop=True):
    def search(problem: Problem):
        frontier, seen = deque([0]), {0} if marks_on_push and marks_start else set()
        while frontier:
            state = take(frontier)
            if problem.is_goal(state):
                return
            if not marks_on_push and checks_on_pop and state in seen:
                continue
            if not marks_on_push:
                seen.add(state)
            for _, other, _ in problem.successors(state):
                if tests_on_push and problem.is_goal(other):
                    return
                if other not in seen:
                    frontier.append(other)
                    if marks_on_push:
                        seen.add(other)

    return search


def recursive(marks):
    def visit(problem, state, seen):
        if problem.is_goal(state):
            return True
        others = [other for _, other, _ in problem.successors(state)]
        if marks == "all children":
            others = [other for other in others if other not in seen]
            seen.update(others)
            return any(visit(problem, other, seen) for other in others)
        for other in others:
            if other not in seen:
                if marks != "the path":
                    seen.add(other)
                if visit(problem, other, seen | {other} if marks == "the path" else seen):
                    return True
        return False

    return lambda problem: visit(problem, 0, set() if marks == "not the start" else {0})


def by_layers(problem):
    layer, seen = {0}, {0}
    while layer and not any(map(problem.is_goal, layer)):
        shuffled = problem.rng.sample(sorted(layer), len(layer))
        layer = {other for state in shuffled for _, other, _ in problem.successors(state)} - seen
        seen |= layer


def lazy(rank, reopens, skips_stale=True):
    def search(problem):
        heap, cost, done = [(0, 0, 0, 0)], {0: 0}, set()
        while heap:
            _, _, paid, state = heappop(heap)
            if problem.is_goal(state):
                return
            if skips_stale and (paid > cost[state] if reopens else state in done):
                continue
            done.add(state)
            for _, other, step in problem.successors(state):
                if paid + step < cost.get(other, 1e9) and (reopens or other not in done):
                    cost[other] = paid + step
                    key = rank(paid + step, problem.estimate(other))
                    heappush(heap, (key, problem.rng.random(), paid + step, other))

    return search


def decrease_key(rank):
    def search(problem):
        waiting, done = {0: 0}, set()
        while waiting:
            state = min(
                waiting, key=lambda x: (rank(waiting[x], problem.estimate(x)), problem.rng.random())
            )
            paid = waiting.pop(state)
            if problem.is_goal(state):
                return
            done.add(state)
            for _, other, step in problem.successors(state):
                if other not in done:
                    waiting[other] = min(waiting.get(other, 1e9), paid + step)

    return search


def tree_search(rank):
    def search(problem):
        heap, arrival = [(0, 0, 0, 0)], count()
        while heap and len(problem.log) < 200:
            _, _, paid, state = heappop(heap)
            if problem.is_goal(state):
                return
            for _, other, step in problem.successors(state):
                key = rank(paid + step, problem.estimate(other))
                heappush(heap, (key, -next(arrival), paid + step, other))

    return search


def queue_forms(take):
    return [
        unweighted(take, True),
        unweighted(take, False),
        unweighted(take, True, tests_on_push=True),
        unweighted(take, True, marks_start=False),
        unweighted(take, False, checks_on_pop=False),
    ]


def heap_forms(rank):
    forms = [lazy(rank, False), lazy(rank, True), lazy(rank, True, skips_stale=False)]
    return [*forms, decrease_key(rank), tree_search(rank)]


FORMS = {
    "dfs": [
        *queue_forms(deque.pop),
        *map(recursive, ["each", "all children", "the path", "not the start"]),
    ],
    "bfs": [*queue_forms(deque.popleft), by_layers],
    "dijkstra": heap_forms(lambda g, h: g),
    "greedy": heap_forms(lambda g, h: h),
    "astar": heap_forms(lambda g, h: g + h),
}


def missteps(search, order, seeds):
    for seed in range(seeds):
        search(problem := RandomGraph(seed))
        if misstep := first_out_of_order(problem, problem.log, [order]):
            yield seed, misstep


@pytest.mark.parametrize("order", FORMS)
def test_every_textbook_form_passes_on_random_problems(order):
    for number, search in enumerate(FORMS[order]):
        assert (number, [*missteps(search, order, 600)]) == (number, [])


@pytest.mark.parametrize("order", FORMS)
def test_each_other_algorithm_is_caught(order):
    for other in FORMS.keys() - {order}:
        assert len([*missteps(FORMS[other][0], order, 200)]) > 10


def test_the_reason_names_the_expansion_and_the_state_that_was_passed_over():
    result = judge(DIJKSTRA, "...\nB.T", task=Task("search", order="astar"))
    assert (result["verdict"], result["slip"]) == ("lost", "wrong-order")
    assert (
        "Expansion 2 was (0, 0), with g + h = 34, but A* would have taken (1, 1)"
        in result["reason"]
    )


def test_an_order_brings_its_own_want_and_goes_only_with_search():
    exec(BREADTH_FIRST, program := {})
    assert mazework.run(program["search"], "B9T\n...", "search", order="bfs")
    assert not mazework.run(program["search"], "B9T\n...", "search", want="cheapest", order="bfs")
    with pytest.raises(mazework.InputError, match="goes with the task search"):
        mazework.run(print, "e~t", order="bfs")


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (
            changed(A_STAR, "problem.estimate(other)", "problem.estimate(other) ** 2"),
            "A* would have taken",
        ),
        (
            changed(
                DIJKSTRA,
                "            if other not in cost or",
                "            if other not in done: parent[other] = state, move\n"
                "            if other not in cost or",
            ),
            "though you had found a way",
        ),
    ],
)
def test_a_detour_with_no_slip_still_says_where_it_went_wrong(source, words):
    result = judge(source, "shallows/02-the-ford", task=Task("search"))
    assert (result["verdict"], result["slip"], words in result["reason"]) == ("detour", None, True)


def test_one_search_under_four_names_earns_one_searchs_marks(tmp_path, capsys):
    main(["new", "search", f"{tmp_path}/a"])
    source = (ROOT / "assignments/search/solution/solver.py").read_text()
    source += "\ndepth_first = breadth_first = dijkstra = a_star\n"
    marks = graded(capsys, tmp_path / "a", write(tmp_path / "b", {"solver.py": source}))
    assert [part["total"] < part["points"] / 4 for part in marks["parts"]] == [True] * 3 + [
        False
    ] * 3
