"""Best-first search. Dijkstra, A* and the rest are this one loop with different priorities."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from heapq import heappop, heappush
from itertools import count
from typing import Any, Generic, TypeVar

from mazework.common.problem import Problem

Node = TypeVar("Node", bound=Hashable)
Neighbours = Callable[[Node], Iterable[tuple[Node, float]]]  # Each with the cost of going there.
Rank = tuple[Any, ...]  # The lowest leaves the queue first; ties leave in order of arrival.
Priority = Callable[[Node, float], Rank]  # From a node and the cost of reaching it.


def oldest_first(node: Hashable, cost: float) -> Rank:
    return ()


def greedy(estimate: Callable[[Node], float]) -> Priority[Node]:
    return lambda node, cost: (estimate(node),)


def cheapest_first(node: Hashable, cost: float) -> Rank:
    return (cost,)


def a_star(estimate: Callable[[Node], float]) -> Priority[Node]:
    """Lowest cost plus estimate. Among equals the nearest to the goal, which keeps moving."""

    def priority(node: Node, cost: float) -> Rank:
        remaining = estimate(node)
        return cost + remaining, remaining

    return priority


class Search(Generic[Node]):
    """Iterate to get each node as it is closed. `cost` and `parent` are the working so far."""

    def __init__(
        self,
        start: Node,
        neighbours: Neighbours[Node],
        priority: Priority[Node] = cheapest_first,
        *,
        improves: bool = True,
        keeps_latest: bool = False,
        reopens: bool = False,
    ) -> None:
        self.start = start
        self.neighbours = neighbours
        self.priority = priority
        self.improves = improves  # Breadth-first keeps the first way found, not the cheapest.
        self.keeps_latest = keeps_latest  # Depth-first keeps the latest, whatever it costs.
        self.reopens = reopens  # A cheaper way to a closed node opens it again.
        self.cost: dict[Node, float] = {start: 0}
        self.parent: dict[Node, Node] = {}

    @staticmethod
    def of(
        problem: Problem, priority: Priority[Any] = cheapest_first, **options: bool
    ) -> "Search[Any]":
        """A search from the problem's start. End it with `find(problem.is_goal)`."""

        def neighbours(state: Hashable) -> list[tuple[Any, float]]:
            return [(other, cost) for _, other, cost in problem.successors(state)]

        return Search(problem.start, neighbours, priority, **options)

    def __iter__(self) -> Iterator[Node]:
        cost, parent, priority = self.cost, self.parent, self.priority
        arrival = count()
        queue = [(priority(self.start, 0), next(arrival), self.start)]
        closed = set()
        while queue:
            node = heappop(queue)[-1]
            if node in closed:  # It was queued again when a cheaper way turned up.
                continue
            closed.add(node)
            yield node
            for neighbour, step_cost in self.neighbours(node):
                total = cost[node] + step_cost
                if neighbour in cost:
                    if total >= cost[neighbour] and not self.keeps_latest:
                        continue
                    if not self.improves or (neighbour in closed and not self.reopens):
                        continue
                    closed.discard(neighbour)
                cost[neighbour], parent[neighbour] = total, node
                heappush(queue, (priority(neighbour, total), next(arrival), neighbour))

    def path_to(self, node: Node) -> list[Node]:
        """The way from the start to a node that has been reached, both ends included."""
        path = [node]
        while path[-1] in self.parent:
            path.append(self.parent[path[-1]])
        return path[::-1]

    def find(self, is_goal: Callable[[Node], bool]) -> list[Node] | None:
        """The way to the first goal that is closed, or None if there is none."""
        for node in self:
            if is_goal(node):
                return self.path_to(node)
        return None
