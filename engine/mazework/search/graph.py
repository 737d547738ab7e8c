"""A level as a problem in search, for the lab."""

from collections.abc import Callable
from math import hypot
from typing import NamedTuple

from mazework.common.cells import Cell
from mazework.search.bestfirst import Neighbours
from mazework.search.terrain import Terrain

STEP, DIAGONAL_STEP = 10, 14
Distance = Callable[[Cell, Cell], float]


def octile(a: Cell, b: Cell) -> int:
    down, across = abs(a[0] - b[0]), abs(a[1] - b[1])
    return DIAGONAL_STEP * min(down, across) + STEP * abs(down - across)


DISTANCES: dict[str, Distance] = {
    "manhattan": lambda a, b: STEP * (abs(a[0] - b[0]) + abs(a[1] - b[1])),
    "octile": octile,
    "euclidean": lambda a, b: int(STEP * hypot(a[0] - b[0], a[1] - b[1])),
    "chebyshev": lambda a, b: STEP * max(abs(a[0] - b[0]), abs(a[1] - b[1])),
}


class Graph(NamedTuple):
    start: Cell
    goal: Cell
    neighbours: Neighbours[Cell]  # At 10 for a step, and 14 for a diagonal.
    heuristics: dict[str, Distance]  # The first is the best that never overestimates.
    terrain: Terrain | None = None  # Given where jump-point search applies.
    remark: str = ""
