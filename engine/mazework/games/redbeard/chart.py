"""The chart's tiles and geometry: distances, and the cells that a sonar covers."""

from collections.abc import Iterator

from mazework.common.cells import Cell, Rows
from mazework.search.graph import DIAGONAL_STEP, STEP, octile

SEA, ISLAND, SHIP, TREASURE, ROUTE = ".+BT*"
STRAIGHT_COST, DIAGONAL_COST = STEP, DIAGONAL_STEP
distance = octile  # The cost of sailing between two cells if there were no islands.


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
