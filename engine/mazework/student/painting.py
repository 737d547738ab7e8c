"""`mazework.mark`, which a student's program calls to paint a cell in the page's replay."""

from collections.abc import Callable

listeners: list[Callable[[tuple[int, int], object], None]] = []


def mark(cell: tuple[int, int], label: object = "") -> None:
    """Paint a cell in the page's replay. Anywhere else, do nothing."""
    for listener in listeners:
        listener(cell, label)
