"""`mazework.mark`, which a student's program calls to paint a cell in the page's replay."""

from collections.abc import Callable

from mazework.grid import Cell

painters: list[Callable[[Cell, object], None]] = []


def mark(cell: Cell, label: object = "") -> None:
    """Paint a cell in the page's replay. Anywhere else, do nothing."""
    for painter in painters:
        painter(cell, label)
