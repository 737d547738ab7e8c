"""Runs one search, and records each state that it opens and closes."""

from functools import cache
from typing import Any, NamedTuple

from mazework.common.cells import Cell, cells_through
from mazework.common.problem import State
from mazework.common.text import rounded
from mazework.lab.method import Method
from mazework.search.bestfirst import Neighbours, Rank, Search, a_star
from mazework.search.problem import Heuristic, StateSpace, cell_of

MAX_EXPANSIONS = 60_000  # Or the map's cells, if those are more.
_LARGEST_ESTIMATE = 999_999  # JSON has no infinity.


class Opening(NamedTuple):
    """A state joins the queue, or joins it again by another way. States go by their number."""

    step: int  # How many states had been closed by then.
    state: int
    parent: int | None
    g: float
    h: float
    rank: Rank

    def values(self, terms: tuple[str, ...], places: int = 1) -> list[float]:
        values = {"g": self.g, "h": self.h, "f": self.g + self.h}
        return [rounded(values[term], places) for term in terms]


class Trace(NamedTuple):
    problem: StateSpace
    method: Method
    states: list[State]  # By number, in the order that they were first seen.
    openings: list[Opening]
    closed: list[int]
    path: list[State] | None  # The states from the start to the goal.
    route: list[Any] | None  # Where those are drawn: each cell on the way, or a graph's nodes.
    cost: float | None
    gave_up: bool

    def values(self, opening: Opening, terms: tuple[str, ...] = ()) -> list[float]:
        """A cell has room for one decimal place. A graph's numbers are shown as they were given."""
        places = 4 if isinstance(self.states[0], str) else 1
        return opening.values(terms or self.method.terms, places)

    def name(self, opening: Opening) -> str:
        return self.problem.describe(self.states[opening.state])

    def row(self, opening: Opening) -> tuple[int, int, int, list[float]]:
        """For the page: its step, its state, its parent or -1, and its values."""
        parent = -1 if opening.parent is None else opening.parent
        return opening.step, opening.state, parent, self.values(opening)

    @property
    def expanded(self) -> int:
        """As the judge counts: the goal is closed, but never expanded."""
        return len(self.closed) - (self.route is not None)


def run(problem: StateSpace, method: Method, heuristic: Heuristic | None = None) -> Trace:
    """`heuristic` stands in for the method's, if that is an expression."""
    estimate = cache(heuristic or problem.heuristics.get(method.heuristic, problem.estimate))
    needs_estimate = method.uses_estimate
    numbers: dict[State, int] = {}
    openings: list[Opening] = []
    closed: list[int] = []

    def priority(state: State, g: float) -> Rank:
        """The search ranks a state exactly when it queues it."""
        distance = estimate(state) if needs_estimate else 0
        distance = max(-_LARGEST_ESTIMATE, min(distance, _LARGEST_ESTIMATE))
        h = method.weight * distance
        rank = method.rank(g, h, distance, len(openings), _name_order(state))
        if method.algorithm == "dijkstra-early" and problem.is_goal(state):
            rank = (-1,)  # The usual mistake: it stops as soon as it sees a goal.
        number, parent = numbers.setdefault(state, len(numbers)), search.parent.get(state)
        openings.append(Opening(len(closed), number, numbers.get(parent), g, h, rank))
        return rank

    algorithm = method.algorithm
    search = Search.of(
        problem,
        priority,
        improves=algorithm != "bfs",
        keeps_latest=algorithm == "dfs",
        reopens=algorithm == "astar-reopen",
    )
    if algorithm == "jps":
        search.neighbours = _jumping(problem, search.parent)
    elif method.tie_rule == "name":
        search.neighbours = _by_name(search.neighbours, is_stack=algorithm == "dfs")
    path = route = cost = None
    most = _most_expansions(problem)
    for state in search:
        closed.append(numbers[state])
        if problem.is_goal(state):
            path, cost = search.path_to(state), round(search.cost[state], 6)
            route = cells_through(path) if algorithm == "jps" else problem.path(path)
        if route or len(closed) == most:
            break
    gave_up = not route and len(closed) == most
    return Trace(problem, method, [*numbers], openings, closed, path, route, cost, gave_up)


def not_run(problem: StateSpace, method: Method) -> Trace:
    """In place of a search whose estimates are not known. It has no steps and no result."""
    return Trace(problem, method, [problem.start], [], [], None, None, None, False)


def _name_order(state: State) -> tuple[Any, ...]:
    """A graph's nodes go alphabetically, and cells in reading order."""
    return (state.casefold(), state) if isinstance(state, str) else cell_of(state)


def _by_name(neighbours: Neighbours[State], is_stack: bool) -> Neighbours[State]:
    """The first by name must leave first, so on a stack it goes last."""
    return lambda state: sorted(
        neighbours(state), key=lambda pair: _name_order(pair[0]), reverse=is_stack
    )


def _most_expansions(problem: StateSpace) -> int:
    return max(MAX_EXPANSIONS, len("".join(problem.rows)) + 1)


def _jumping(problem: StateSpace, parents: dict[Cell, Cell]) -> Neighbours[Cell]:
    if problem.terrain is None or problem.goal is None:
        raise ValueError("jump-point search needs a plain grid with diagonals")
    grid, jumps = problem.terrain.grid, problem.terrain.jumps
    goal = grid.index(problem.goal)

    def neighbours(cell: Cell) -> list[tuple[Cell, float]]:
        parent = grid.index(parents[cell]) if cell in parents else None
        found = jumps.successors(grid.index(cell), parent, goal)
        return [(grid.cell(index), cost) for index, cost in found]

    return neighbours


def cheapest_cost(problem: StateSpace) -> float | None:
    """None if there is no way, or if it is too hard to find."""
    search, most = Search.of(problem, a_star(problem.best_estimate)), _most_expansions(problem)
    for _, state in zip(range(most), search, strict=False):
        if problem.is_goal(state):
            return round(search.cost[state], 6)
    return None
