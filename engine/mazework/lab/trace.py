"""Runs one search, and records each state that it opens and closes."""

from functools import cache
from typing import NamedTuple

from mazework.common.cells import Cell, cells_through
from mazework.common.problem import State
from mazework.lab.method import Method
from mazework.search.bestfirst import Neighbours, Rank, Search, a_star
from mazework.search.problem import Heuristic, LevelProblem, cell_of

MOST_EXPANSIONS = 60_000  # Or the map's cells, if those are more.
_LARGEST_ESTIMATE = 999_999  # JSON has no infinity.


class Opening(NamedTuple):
    """A state joins the queue, or joins it again by another way. States go by their number."""

    step: int  # How many states had been closed by then.
    state: int
    parent: int | None
    g: float
    h: float
    rank: Rank

    def values(self, terms: tuple[str, ...]) -> list[float]:
        values = {"g": self.g, "h": self.h, "f": self.g + self.h}
        return [_short(values[term]) for term in terms]


class Trace(NamedTuple):
    problem: LevelProblem
    method: Method
    states: list[State]  # By number, in the order that they were first seen.
    openings: list[Opening]
    closed: list[int]
    route: list[Cell] | None
    cost: float | None
    gave_up: bool

    @property
    def expanded(self) -> int:
        """As the judge counts: the goal is closed, but never expanded."""
        return len(self.closed) - (self.route is not None)


def run(problem: LevelProblem, method: Method, heuristic: Heuristic | None = None) -> Trace:
    """`heuristic` stands in for the method's, if that is an expression."""
    estimate = cache(heuristic or problem.heuristics.get(method.heuristic, problem.estimate))
    needs_estimate = method.is_informed or method.tie_rule == "nearest"
    numbers: dict[State, int] = {}
    openings: list[Opening] = []
    closed: list[int] = []

    def priority(state: State, g: float) -> Rank:
        """The search ranks a state exactly when it queues it."""
        distance = estimate(state) if needs_estimate else 0
        distance = max(-_LARGEST_ESTIMATE, min(distance, _LARGEST_ESTIMATE))
        h = method.weight * distance
        rank = method.rank(g, h, distance, len(openings))
        number, parent = numbers.setdefault(state, len(numbers)), search.parent.get(state)
        openings.append(Opening(len(closed), number, numbers.get(parent), g, h, rank))
        return rank

    algorithm = method.algorithm
    search = Search.of(
        problem, priority, improves=algorithm != "bfs", keeps_latest=algorithm == "dfs"
    )
    if algorithm == "jps":
        search.neighbours = _jumping(problem, search.parent)
    route, cost, most = None, None, _most_expansions(problem)
    for state in search:
        closed.append(numbers[state])
        if problem.is_goal(state):
            path = [*map(cell_of, search.path_to(state))]
            route, cost = cells_through(path) if algorithm == "jps" else path, search.cost[state]
        if route or len(closed) == most:
            break
    gave_up = not route and len(closed) == most
    return Trace(problem, method, [*numbers], openings, closed, route, cost, gave_up)


def _most_expansions(problem: LevelProblem) -> int:
    return max(MOST_EXPANSIONS, len(problem.rows) * len(problem.rows[0]) + 1)


def _jumping(problem: LevelProblem, parents: dict[Cell, Cell]) -> Neighbours[Cell]:
    if problem.terrain is None or problem.goal is None:
        raise ValueError("jump-point search needs a plain grid with diagonals")
    grid, jumps = problem.terrain.grid, problem.terrain.jumps
    goal = grid.index(problem.goal)

    def neighbours(cell: Cell) -> list[tuple[Cell, float]]:
        parent = grid.index(parents[cell]) if cell in parents else None
        found = jumps.successors(grid.index(cell), parent, goal)
        return [(grid.cell(index), cost) for index, cost in found]

    return neighbours


def cheapest_cost(problem: LevelProblem) -> float | None:
    """None if there is no way, or if it is too hard to find."""
    search, most = Search.of(problem, a_star(problem.best_estimate)), _most_expansions(problem)
    for _, state in zip(range(most), search, strict=False):
        if problem.is_goal(state):
            return search.cost[state]
    return None


def _short(number: float) -> float:
    number = round(number, 1)
    return int(number) if number == int(number) else number
