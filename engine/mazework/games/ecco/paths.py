"""Paths through safe water."""

from collections.abc import Iterator

from mazework.common.cells import STRAIGHT, Cell, manhattan, step
from mazework.core.game import BestRoute
from mazework.games.ecco.view import EccoView, is_safe
from mazework.sea.swimming import straight_towards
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
    """A straight line towards `cell`, ending with the first move that will be refused."""
    moves, here = straight_towards(view.position, cell), view.position
    for count, move in enumerate(moves, start=1):
        if not is_safe(view, here := step(here, move)):
            return moves[:count]
    return moves


def best_route(whole: EccoView) -> BestRoute | None:
    path = shortest_safe_path(whole)
    return BestRoute(path, len(path) - 1) if path else None
