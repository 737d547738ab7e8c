"""A graph as a search problem. A state is a node's name, and so is the move that leads to it."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from math import inf

from mazework.common.problem import Edge, State
from mazework.search.problem import TOLERANCE, StateSpace, costs_to_goal


class GraphProblem(StateSpace):
    def __init__(
        self,
        edges: Iterable[tuple[str, str, float, bool]],
        start: str,
        goals: Sequence[str],
        estimates: Mapping[str, float],
    ) -> None:
        self.start, self.goals, self._estimates = start, goals, estimates
        self.goal, self.rows, self.cache = goals[0], (), {}
        self.heuristics = {"given": self.estimate, "zero": self.best_estimate}
        self.ways: dict[str, list[Edge]] = {}
        for origin, target, cost, is_two_way in edges:
            self.ways.setdefault(origin, []).append((target, target, cost))
            back = self.ways.setdefault(target, [])
            if is_two_way:
                back.append((origin, origin, cost))

    def __repr__(self) -> str:
        return f"<problem from {self.start}: {self.expanded} expanded>"

    def is_goal(self, state: State) -> bool:
        return state in self.goals

    def edges(self, state: State) -> list[Edge]:
        return [*self.ways[state]]

    def neighbours(self, cell: State) -> list[tuple[State, int]]:
        return self.next_states(cell)

    def estimate(self, state: State) -> float:
        """As the text gives it, so it may be neither admissible nor consistent."""
        return self._estimates.get(state, 0)

    def inconsistent_edges(self) -> list[tuple[str, str, float]]:
        """The ends and the cost of each edge along which the estimate falls by more than that."""
        return [
            (node, other, cost)
            for node, edges in self.ways.items()
            for _, other, cost in edges
            if self.estimate(node) > cost + self.estimate(other) + TOLERANCE
        ]

    @property
    def is_consistent(self) -> bool:
        return not (any(map(self.estimate, self.goals)) or self.inconsistent_edges())

    def best_estimate(self, state: State) -> float:
        return 0

    def cost_to_goal(self, state: State) -> float:
        return self._costs_to_goal.get(state, inf)

    @cached_property
    def _costs_to_goal(self) -> dict[State, float]:
        return costs_to_goal(self, self.ways)

    def has_state(self, state: State) -> bool:
        return state in self.ways

    def path(self, states: Iterable[State]) -> list[State]:
        return [*states]
