"""Paths through safe water."""

from collections.abc import Iterator

from mazework.common.cells import STRAIGHT, Cell, manhattan, step
from mazework.games.ecco.view import EccoView, is_safe
from mazework.search import Priority, Search, a_star


def neighbours(view: EccoView, cell: Cell) -> Iterator[tuple[Cell, int]]:
    for direction in STRAIGHT:
        if is_safe(view, beside := step(cell, direction)):
            yield beside, 1


def shortest_safe_path(view: EccoView) -> list[Cell] | None:
    priority: Priority[Cell] = a_star(lambda cell: manhattan(cell, view.tara))
    search = Search(view.position, lambda cell: neighbours(view, cell), priority)
    return search.find(lambda cell: cell == view.tara)


def fewest_steps_left(view: EccoView) -> int:
    path = shortest_safe_path(view)
    return len(path) - 1 if path else 0  # NOPATH is no step.


def travel(view: EccoView, cell: Cell) -> list[str]:
    """A straight line towards `cell`, ending with the first move that will be refused.

    Finding the way round is the puzzle, so a tap does not do it.
    """
    down, across = cell[0] - view.position[0], cell[1] - view.position[1]
    if abs(across) >= abs(down):
        direction, length = "E" if across > 0 else "W", abs(across)
    else:
        direction, length = "S" if down > 0 else "N", abs(down)
    moves: list[str] = []
    here = view.position
    while len(moves) < length and is_safe(view, here):
        moves.append(direction)
        here = step(here, direction)
    return moves
