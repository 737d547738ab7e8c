"""Distances across an empty grid. The sea's is in the cost of its steps, the rest in cells."""

from collections.abc import Callable
from math import hypot

from mazework.common.cells import Cell, manhattan

STEP, DIAGONAL_STEP = 10, 14


def octile(a: Cell, b: Cell) -> int:
    down, across = abs(a[0] - b[0]), abs(a[1] - b[1])
    return DIAGONAL_STEP * min(down, across) + STEP * abs(down - across)


def estimates_to(goal: Cell, step_cost: int = 1) -> dict[str, Callable[[Cell], float]]:
    """The usual heuristics, by name. Manhattan is first: the best where there are no diagonals."""
    row, col = goal
    return {
        "manhattan": lambda cell: step_cost * manhattan(cell, goal),
        "octile": lambda cell: step_cost * octile(cell, goal) / STEP,
        # Rounded down to a tenth of a step, so that it is short to write and never too high.
        "euclidean": lambda cell: int(10 * hypot(cell[0] - row, cell[1] - col)) * step_cost / 10,
        "chebyshev": lambda cell: step_cost * max(abs(cell[0] - row), abs(cell[1] - col)),
    }
