"""Search problems as the judge and the lab know them, and a level as one."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import pairwise
from math import inf
from typing import Any

from mazework.common.cells import Cell, Rows, inside
from mazework.common.problem import Edge, Problem, State
from mazework.search.bestfirst import Search
from mazework.search.terrain import Terrain

TOLERANCE = 1e-6  # Decimal costs do not add up exactly, and that is no fault.

Heuristic = Callable[[State], float]


def cell_of(state: State) -> Cell:
    cell: Cell = state if isinstance(state[0], int) else state[0]
    return cell


def rest_of(state: State) -> object:
    """What a state holds besides its cell, if anything."""
    return None if isinstance(state[0], int) else state[1]


class StateSpace(Problem):
    """A maze and a teacher's own puzzle differ only in how a state is described and drawn."""

    expanded = 0
    heuristics: Mapping[str, Heuristic] = {}  # For the lab to offer. The first is `estimate`.
    terrain: Terrain | None = None  # Given where jump-point search applies.
    level: object = None  # What it was made from, for a notebook to draw.

    def edges(self, state: State) -> list[Edge]:
        """The same as `successors`, but not counted."""
        raise NotImplementedError

    def successors(self, state: State) -> list[Edge]:
        self.expanded += 1
        return self.edges(state)

    def next_states(self, state: State) -> list[tuple[State, Any]]:
        """Each edge's state and cost, as `Search` takes them."""
        return [(other, cost) for _, other, cost in self.edges(state)]

    def best_estimate(self, state: State) -> float:
        """The strongest consistent heuristic, for finding the right answer quickly."""
        return self.estimate(state)

    def moves_along(self, states: Sequence[State]) -> list[str]:
        return [
            next(move for move, other, _ in self.edges(here) if other == there)
            for here, there in pairwise(states)
        ]

    def describe(self, state: State) -> str:
        return str(state)

    def cost_to_goal(self, state: State) -> float | None:
        """The true cost. Infinite if there is no way, and None if it is too hard to find."""
        raise NotImplementedError

    def cell(self, state: State) -> Cell | None:
        """Where the state is drawn, if anywhere."""
        return None

    def has_state(self, state: State) -> bool:
        """Whether it is safe to ask about. A teacher's own problem cannot tell."""
        raise NotImplementedError

    def path(self, states: Iterable[State]) -> list[Any]:
        """The places that a figure draws them at: cells, or a graph's nodes."""
        return [*filter(None, map(self.cell, states))]


class LevelProblem(StateSpace):
    """The way from one cell to another. A subclass may put more than the cell in a state."""

    rows: Rows

    def __init__(
        self,
        rows: Rows,
        start: State,
        goal: Cell | None,
        steps: Callable[[Cell], Iterable[Edge]],
        heuristics: Mapping[str, Heuristic],
        *,
        remark: str = "",
        terrain: Terrain | None = None,
    ) -> None:
        self.rows, self.start, self.goal, self.steps = rows, start, goal, steps
        self.heuristics = heuristics  # The first is the built-in one, which is consistent.
        self.remark = remark
        self.terrain = terrain
        self.expanded = 0
        self.cache = {}
        self._estimate = next(iter(heuristics.values()))

    def __repr__(self) -> str:
        return f"<problem from {self.describe(self.start)}: {self.expanded} expanded>"

    def is_goal(self, state: State) -> bool:
        return bool(state == self.goal)

    def edges(self, state: State) -> list[Edge]:
        return list(self.steps(state))

    def estimate(self, state: State) -> float:
        return self._estimate(state)

    def neighbours(self, cell: Cell) -> list[tuple[Cell, int]]:
        if not inside(self.rows, cell):
            return []
        return [(other, cost) for _, other, cost in self.steps(cell)]

    def cost_to_goal(self, state: State) -> float | None:
        return self._costs_to_goal.get(state, inf)

    @cached_property
    def _costs_to_goal(self) -> dict[State, float]:
        return costs_to_goal(self, Search(self.start, self.neighbours))

    def cell(self, state: State) -> Cell:
        return cell_of(state)

    def has_state(self, state: State) -> bool:
        return inside(self.rows, cell_of(state)) and isinstance(state[0], type(self.start[0]))

    def describe_rest(self, state: State) -> str:
        """A caption for a picture of the states that differ from this one only in their cell."""
        return ""

    def step_at(self, state: State) -> int:
        """The state's time step, or 0 if states have no time."""
        return 0

    def rows_at(self, state: State) -> Rows:
        """The map as it stands in that state."""
        return self.rows


def costs_to_goal(problem: StateSpace, states: Iterable[State]) -> dict[State, float]:
    """The true cost of each state that has a way. Unless `states` are all that can be reached, each
    is only the least cost by way of those."""
    # Search backwards, from a made-up state, None, that every goal leads to for nothing.
    ways_in: dict[State, list[tuple[State, float]]] = {None: []}
    for state in states:
        if problem.is_goal(state):
            ways_in[None].append((state, 0))
        for _, other, cost in problem.edges(state):
            ways_in.setdefault(other, []).append((state, cost))
    search: Search[State] = Search(None, lambda state: ways_in.get(state, ()))
    return {state: search.cost[state] for state in search if state is not None}
