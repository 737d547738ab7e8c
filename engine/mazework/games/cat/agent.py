"""The built-in cat.

An *errand* is a known cell that holds food or would show something unseen. When no errand is
left, the cat has seen all that it can reach and eaten all the food there, so the exit wins.

Why it wins every winnable 20x20 maze within 1,500 steps
--------------------------------------------------------
Let n be the number of cells inside the outer wall: 324 at 20x20.

1. For its first 1.6 n steps (518) the cat goes to whichever errand looks best (see explore.py).
   That nearly always finishes the maze, but proves nothing.
2. After that it retraces its paw prints, depth first. The prints form a tree: each visited cell
   hangs from the one it was first entered from. Every errand is next to a visited cell, since it
   was seen from one. The cat goes down an edge only towards an errand, and up one only when no
   errand is left below. None can appear there later, because errands appear only beside the cat.
   So it crosses each edge at most once each way: 2 (n - 1) steps, or 646.
3. A shortest way to the exit repeats no cell: n - 1 steps, or 323.

In all at most 518 + 646 + 323 = 1,487 steps, and under 4.6 n at any size.
"""

from collections.abc import Iterator

from mazework.common.cells import Cell, find, step, tile_at
from mazework.core.game import QUIT
from mazework.games.cat.explore import explore, is_errand
from mazework.games.cat.paths import moves_along, neighbours, search_from
from mazework.games.cat.view import FIRST_PRINT, NO_PRINT, CatView, partner
from mazework.games.cat.world import EXIT
from mazework.search import Search

PATIENCE = 1.6
_BACK = {"N": "S", "E": "W", "S": "N", "W": "E"}


def plan(view: CatView) -> Iterator[str]:
    room = (len(view.rows) - 2) * (len(view.rows[0]) - 2)
    patience = int(PATIENCE * room)
    # Only a person's play gets beyond the second phase, and they are better served by the first.
    if patience <= view.steps < patience + 2 * room:
        moves = moves_along(_way_out_if_fed(view) or retrace(view) or _way_out(view) or [])
    else:
        moves = moves_along(_way_out_if_fed(view) or explore(view) or _way_out(view) or [])
        if view.steps < patience:
            del moves[patience - view.steps :]
    yield from moves or [QUIT]


def _way_out(view: CatView) -> list[Cell] | None:
    return search_from(view, view.position).find(lambda cell: tile_at(view.rows, cell) == EXIT)


def _way_out_if_fed(view: CatView) -> list[Cell] | None:
    is_ready = view.food_left == 0 and any(find(view.rows, EXIT))
    return _way_out(view) if is_ready else None


def retrace(view: CatView) -> list[Cell] | None:
    """The way along the tree of paw prints to the next errand, depth first."""
    way_up = [view.position]
    came_from = None
    while True:
        if way_down := _errand_below(view, way_up[-1], skipping=came_from):
            return way_up + way_down
        came_from = way_up[-1]
        if (above := _entered_from(view, came_from)) is None:
            return None
        way_up.append(above)


def _errand_below(view: CatView, top: Cell, skipping: Cell | None) -> list[Cell] | None:
    def branches(cell: Cell) -> Iterator[tuple[Cell, int]]:
        for beside, price in neighbours(view, cell):
            is_child = beside != skipping and _entered_from(view, beside) == cell
            if is_child or is_errand(view, beside):
                yield beside, price

    path = Search(top, branches).find(lambda cell: is_errand(view, cell))
    return path and path[1:]


def _entered_from(view: CatView, cell: Cell) -> Cell | None:
    paw_print = tile_at(view.prints, cell)
    if paw_print in (NO_PRINT, FIRST_PRINT):
        return None
    return step(cell, _BACK[paw_print]) if paw_print in _BACK else partner(view, cell)
