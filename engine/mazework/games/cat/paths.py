"""Paths through the cells that the cat has seen."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import inf

from mazework.common.cells import (
    STRAIGHT,
    Cell,
    direction_between,
    find,
    inside,
    manhattan,
    tile_at,
)
from mazework.common.errors import IllegalMove
from mazework.games.cat import messages
from mazework.games.cat.view import TELEPORT, UNKNOWN, CatView, partner
from mazework.games.cat.world import EXIT, FOOD, WALL
from mazework.search import Search


def neighbours(view: CatView, cell: Cell) -> Iterator[tuple[Cell, int]]:
    """The cells known to be one step away."""
    row, col = cell
    for down, across in STRAIGHT.values():
        if view.rows[row + down][col + across] not in (WALL, UNKNOWN):
            yield (row + down, col + across), 1
    if view.rows[row][col] in view.teleports and (end := partner(view, cell)):
        yield end, 1


def fog_beside(view: CatView, cell: Cell) -> list[Cell]:
    row, col = cell
    around = ((row + down, col + across) for down, across in STRAIGHT.values())
    return [(r, c) for r, c in around if view.rows[r][c] == UNKNOWN]


def leads_into_fog(view: CatView, cell: Cell) -> bool:
    (row, col), rows = cell, view.rows
    if UNKNOWN in (rows[row - 1][col], rows[row + 1][col], rows[row][col - 1], rows[row][col + 1]):
        return True
    return rows[row][col] in view.teleports and partner(view, cell) is None


def search_from(view: CatView, cell: Cell) -> Search[Cell]:
    return Search(cell, lambda here: neighbours(view, here))


def moves_along(path: Sequence[Cell]) -> list[str]:
    return [
        direction_between(a, b) if manhattan(a, b) == 1 else TELEPORT for a, b in pairwise(path)
    ]


def fewest_steps_left(view: CatView) -> float:
    """A win either goes into the fog, where anything may be, or stays on the known cells."""
    from_cat = search_from(view, view.position)
    fog_edges = [from_cat.cost[cell] for cell in from_cat if leads_into_fog(view, cell)]
    through_fog = min(fog_edges, default=inf) + 1
    exit_cell = next(find(view.rows, EXIT), None)
    if exit_cell is None:
        return through_fog
    from_exit = search_from(view, exit_cell)
    to_exit = {cell: from_exit.cost[cell] for cell in from_exit}
    stops = [exit_cell, *find(view.rows, FOOD)]
    return min(through_fog, max(from_cat.cost[cell] + to_exit[cell] for cell in stops))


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
