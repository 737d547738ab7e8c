"""Runs one search, and records each cell that it opens and closes."""

from typing import NamedTuple

from mazework.common.cells import Cell, cells_through
from mazework.search.bestfirst import (
    Neighbours,
    Priority,
    Rank,
    Search,
    a_star,
    cheapest_first,
    greedy,
    oldest_first,
)
from mazework.search.graph import Graph
from mazework.search.terrain import ALGORITHMS

ALGORITHM_LABELS = {
    "bfs": "Breadth-first",
    "dijkstra": "Dijkstra",
    "greedy": "Greedy",
    "astar": "A*",
    "jps": "Jump-point",
}


class Method(NamedTuple):
    algorithm: str
    heuristic: str
    weight: float = 1


class Opening(NamedTuple):
    """A cell joins the queue, or joins it again by a cheaper way."""

    step: int  # How many cells had been closed by then.
    cell: Cell
    parent: Cell | None
    g: float
    h: float
    rank: Rank

    @property
    def f(self) -> float:
        return self.g + self.h

    def values(self, terms: tuple[str, ...]) -> list[float]:
        return [getattr(self, term) for term in terms]


class Trace(NamedTuple):
    method: Method
    openings: list[Opening]
    closed: list[Cell]
    route: list[Cell] | None
    cost: float | None

    @property
    def terms(self) -> tuple[str, ...]:
        """The numbers worth showing for a cell. Only A* and its kin add g and h to make f."""
        if self.method.algorithm == "greedy":
            return ("g", "h")
        return ("g", "h", "f") if is_informed(self.method.algorithm) else ("g",)


def algorithms_for(graph: Graph) -> list[str]:
    return [name for name in ALGORITHMS if name != "jps" or graph.terrain]


def is_informed(algorithm: str) -> bool:
    return algorithm not in ("bfs", "dijkstra")


def run(graph: Graph, method: Method) -> Trace:
    distance = graph.heuristics[method.heuristic]
    weight = method.weight if is_informed(method.algorithm) else 0
    openings: list[Opening] = []
    closed: list[Cell] = []

    def estimate(cell: Cell) -> float:
        return weight and round(weight * distance(cell, graph.goal))

    priorities: dict[str, Priority[Cell]] = {
        "bfs": oldest_first,
        "dijkstra": cheapest_first,
        "greedy": greedy(estimate),
    }
    priority = priorities.get(method.algorithm, a_star(estimate))

    def recorded(cell: Cell, cost: float) -> Rank:
        """The search ranks a cell exactly when it queues it."""
        rank = priority(cell, cost)
        openings.append(
            Opening(len(closed), cell, search.parent.get(cell), cost, estimate(cell), rank)
        )
        return rank

    is_jumping = method.algorithm == "jps"
    search = Search(graph.start, graph.neighbours, recorded, improves=method.algorithm != "bfs")
    if is_jumping:
        search.neighbours = _jumping(graph, search.parent)
    for cell in search:
        closed.append(cell)
        if cell == graph.goal:
            path = search.path_to(cell)
            route = cells_through(path) if is_jumping else path
            return Trace(method, openings, closed, route, search.cost[cell])
    return Trace(method, openings, closed, None, None)


def _jumping(graph: Graph, parents: dict[Cell, Cell]) -> Neighbours[Cell]:
    if graph.terrain is None:
        raise ValueError("jump-point search needs a plain grid with diagonals")
    grid, jumps = graph.terrain.grid, graph.terrain.jumps

    def neighbours(cell: Cell) -> list[tuple[Cell, float]]:
        parent = grid.index(parents[cell]) if cell in parents else None
        found = jumps.successors(grid.index(cell), parent, grid.index(graph.goal))
        return [(grid.cell(index), cost) for index, cost in found]

    return neighbours


def cheapest_cost(graph: Graph) -> float | None:
    safe = next(iter(graph.heuristics.values()))
    priority: Priority[Cell] = a_star(lambda cell: safe(cell, graph.goal))
    search = Search(graph.start, graph.neighbours, priority)
    return search.cost[graph.goal] if search.find(graph.goal.__eq__) else None
