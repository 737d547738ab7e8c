"""The chart's tiles and geometry: distances, and the cells that a sonar covers."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from mazework.common.cells import Cell, Rows, tile_at
from mazework.search.distances import DIAGONAL_STEP, STEP, octile

SEA, ISLAND, SHIP, TREASURE, ROUTE = ".+BT*"
SHALLOWS = "23456789"
WEIGHTS = {SEA: 1} | {tile: int(tile) for tile in SHALLOWS}  # Of each tile that can be entered.
STRAIGHT_COST, DIAGONAL_COST = STEP, DIAGONAL_STEP
distance = octile  # The cost of sailing between two cells over deep, open water.


def path_cost(chart: Rows, path: Sequence[Cell]) -> int:
    return sum(distance(a, b) * WEIGHTS[tile_at(chart, b)] for a, b in pairwise(path))


def has_shallows(chart: Rows) -> bool:
    return not set("".join(chart)).isdisjoint(SHALLOWS)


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
