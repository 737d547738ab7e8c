"""What Ecco knows, which is everything, and the ways through it."""

from collections.abc import Iterator
from dataclasses import dataclass

from mazework.game import View
from mazework.games.ecco.creatures import AIR, ROCK, SAFE, Creature
from mazework.grid import STRAIGHT, Cell, Rows, inside, manhattan, step, tile_at
from mazework.search import Priority, Search, a_star

NOPATH = "NOPATH"


@dataclass(frozen=True, slots=True, kw_only=True)
class EccoView(View):
    tara: Cell
    creatures: tuple[Creature, ...]
    danger: Rows


def is_safe(view: EccoView, cell: Cell) -> bool:
    return (
        inside(view.rows, cell)
        and tile_at(view.rows, cell) not in (ROCK, AIR)
        and tile_at(view.danger, cell) == SAFE
    )


def neighbours(view: EccoView, cell: Cell) -> Iterator[tuple[Cell, int]]:
    for point in STRAIGHT:
        if is_safe(view, beside := step(cell, point)):
            yield beside, 1


def shortest_safe_path(view: EccoView) -> list[Cell] | None:
    priority: Priority[Cell] = a_star(lambda cell: manhattan(cell, view.tara))
    search = Search(view.position, lambda cell: neighbours(view, cell), priority)
    return search.find(lambda cell: cell == view.tara)


def travel(view: EccoView, cell: Cell) -> list[str]:
    """A straight line towards `cell`, ending with the first move that will be refused.

    Finding the way round is the puzzle, so a tap does not do it.
    """
    down, across = cell[0] - view.position[0], cell[1] - view.position[1]
    if abs(across) >= abs(down):
        point, length = "E" if across > 0 else "W", abs(across)
    else:
        point, length = "S" if down > 0 else "N", abs(down)
    moves: list[str] = []
    here = view.position
    while len(moves) < length and is_safe(view, here):
        moves.append(point)
        here = step(here, point)
    return moves
