"""Paths through the cells that the cat has seen."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from mazework.common.cells import STRAIGHT, Cell, inside, manhattan, point_between, tile_at
from mazework.games.cat import messages
from mazework.games.cat.view import TELEPORT, UNKNOWN, CatView, partner
from mazework.games.cat.world import WALL
from mazework.search import Search
from mazework.student.errors import IllegalMove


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
        raise IllegalMove(messages.TARGET_IS_WALL(), cell)
    if cell == view.position and partner(view, cell):
        return [TELEPORT]
    path = search_from(view, view.position).find(lambda here: here == cell)
    if path is None:
        raise IllegalMove(messages.TARGET_UNSEEN(), cell)
    return moves_along(path)
