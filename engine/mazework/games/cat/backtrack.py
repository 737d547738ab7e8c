"""Depth-first exploring, with the cat's paw prints in place of a stack.

Each visited cell has a paw print: the move that first entered it. So each has a parent, the cell
that the move came from, and the visited cells form a tree whose root is the start.

Every target is beside a visited cell, since the cat saw it from one. The cat goes down an edge of
the tree only towards a target, and up an edge only when no target is left below. None can appear
down there later, because new targets appear only beside the cat. So it crosses each edge at most
once in each direction, and a tree of n cells has n - 1 edges.
"""

from collections.abc import Iterator

from mazework.common.cells import Cell, step, tile_at
from mazework.games.cat.explore import is_target
from mazework.games.cat.paths import neighbours
from mazework.games.cat.view import FIRST_PRINT, NO_PRINT, CatView, partner
from mazework.search import Search

_OPPOSITE = {"N": "S", "E": "W", "S": "N", "W": "E"}


def backtrack(view: CatView) -> list[Cell] | None:
    """The path to the next target: up the tree until one lies below, and then down to it."""
    path_up = [view.position]
    finished_child = None
    while True:
        cell = path_up[-1]
        if path_down := _path_to_target_below(view, cell, finished_child):
            return path_up + path_down[1:]
        parent = _parent(view, cell)
        if parent is None:
            return None
        path_up.append(parent)
        finished_child = cell


def _path_to_target_below(view: CatView, top: Cell, skipped: Cell | None) -> list[Cell] | None:
    def children_and_targets(cell: Cell) -> Iterator[tuple[Cell, int]]:
        for beside, cost in neighbours(view, cell):
            is_child = beside != skipped and _parent(view, beside) == cell
            if is_child or is_target(view, beside):
                yield beside, cost

    return Search(top, children_and_targets).find(lambda cell: is_target(view, cell))


def _parent(view: CatView, cell: Cell) -> Cell | None:
    paw_print = tile_at(view.prints, cell)
    if paw_print in (NO_PRINT, FIRST_PRINT):
        return None
    if paw_print in _OPPOSITE:
        return step(cell, _OPPOSITE[paw_print])
    return partner(view, cell)  # It was entered by teleport.
