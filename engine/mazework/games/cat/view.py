"""What the cat knows, and the ways through it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from mazework.errors import IllegalMove
from mazework.game import View
from mazework.games.cat.world import WALL
from mazework.grid import STRAIGHT, Cell, Rows, inside, manhattan, point_between, tile_at
from mazework.search import Search

TELEPORT = "TELEPORT"
UNKNOWN = "?"
NO_PRINT, FIRST_PRINT = " ", "*"


@dataclass(frozen=True, slots=True, kw_only=True)
class CatView(View):
    """`rows` has `?` where the cat has not seen. The outer wall is known from the rules."""

    prints: Rows  # In each cell stood on, the initial of the move that first entered it.
    teleports: dict[str, tuple[Cell, ...]]  # The ends seen so far, by letter.
    eaten: int = 0
    door_shut: bool = False  # The exit has been tried since the last bite.
    food_left: int | None = None


def partner(view: CatView, cell: Cell) -> Cell | None:
    """The other end of the teleport at `cell`, if it has been seen."""
    ends = view.teleports.get(tile_at(view.rows, cell), ())
    return next((end for end in ends if end != cell), None)


def neighbours(view: CatView, cell: Cell) -> Iterator[tuple[Cell, int]]:
    """The cells known to be one step away."""
    row, col = cell
    for down, across in STRAIGHT.values():
        if view.rows[row + down][col + across] not in (WALL, UNKNOWN):
            yield (row + down, col + across), 1
    if view.rows[row][col] in view.teleports and (end := partner(view, cell)):
        yield end, 1


def search_from(view: CatView, cell: Cell) -> Search[Cell]:
    return Search(cell, lambda here: neighbours(view, here))


def moves_along(path: Sequence[Cell]) -> list[str]:
    return [point_between(a, b) if manhattan(a, b) == 1 else TELEPORT for a, b in pairwise(path)]


def travel(view: CatView, cell: Cell) -> list[str]:
    """A shortest known way. A tap on the teleport underfoot fires it."""
    if not inside(view.rows, cell) or tile_at(view.rows, cell) == WALL:
        raise IllegalMove("That is a wall.", cell)
    if cell == view.position and partner(view, cell):
        return [TELEPORT]
    path = search_from(view, view.position).find(lambda here: here == cell)
    if path is None:
        raise IllegalMove("The cat has not seen that cell yet.", cell)
    return moves_along(path)
