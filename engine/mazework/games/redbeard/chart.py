"""Geometry of the sea, all of it public: distances, routes and the shape of a sonar."""

from collections.abc import Iterator
from functools import lru_cache

from mazework.grid import COMPASS, Cell, Rows
from mazework.search import Priority, Search, a_star
from mazework.search.graph import DIAGONAL_STEP, STEP, octile

SEA, ISLAND, BOAT, TREASURE, ROUTE = ".+BT*"
STRAIGHT_COST, DIAGONAL_COST = STEP, DIAGONAL_STEP
distance = octile  # The cost of sailing between two cells if there were no islands.

_STEPS = [(*offset, distance((0, 0), offset)) for offset in COMPASS.values()]


def neighbours(chart: Rows, cell: Cell) -> Iterator[tuple[Cell, int]]:
    height, width = len(chart), len(chart[0])
    for down, across, cost in _STEPS:
        row, col = cell[0] + down, cell[1] + across
        if 0 <= row < height and 0 <= col < width and chart[row][col] != ISLAND:
            yield (row, col), cost


def search_from(chart: Rows, start: Cell) -> Search[Cell]:
    return Search(start, lambda cell: neighbours(chart, cell))


def cheapest_route(chart: Rows, start: Cell, goal: Cell) -> list[Cell] | None:
    priority: Priority[Cell] = a_star(lambda cell: distance(cell, goal))
    search = Search(start, lambda cell: neighbours(chart, cell), priority)
    return search.find(lambda cell: cell == goal)


@lru_cache(maxsize=2)
def waters(chart: Rows, start: Cell) -> frozenset[Cell]:
    """Every cell that a boat can sail to from `start`."""
    return frozenset(search_from(chart, start))


def sonar_shape(sonar_range: int, chart: Rows) -> tuple[int, ...]:
    """How many columns a sonar reaches each way: in its own row, one row off, two rows off..."""
    shape = []
    across = min(sonar_range // STRAIGHT_COST, len(chart[0]))
    for down in range(min(sonar_range // STRAIGHT_COST, len(chart)) + 1):
        while distance((0, 0), (down, across)) > sonar_range:
            across -= 1
        shape.append(across)
    return tuple(shape)


def spans(shape: tuple[int, ...], centre: Cell, chart: Rows) -> Iterator[tuple[int, int, int]]:
    """The cells that a sonar at `centre` covers, as (row, first column, column after the last)."""
    row, col = centre
    for covered in range(max(0, row - len(shape) + 1), min(len(chart), row + len(shape))):
        across = shape[abs(covered - row)]
        yield covered, max(0, col - across), min(len(chart[0]), col + across + 1)
