"""The built-in cat.

A *target* is a known cell that is still worth a visit: it holds food, or it would show the cat
something new. When no target is left, the cat has seen and eaten all that it can reach, and the
exit wins.

The agent keeps no memory, so that Hint works from any position. It tells which of two methods to
use from the number of steps taken:

1. Greedy (explore.py): go to the target that looks best. This is quick, and nearly always finishes
   the maze, but has no bound on its steps.
2. Depth-first (backtrack.py): slower, but with a bound. It takes over if the first runs long.

Why it wins every winnable 20x20 maze within 1,500 steps. Let n be the number of cells inside the
outer wall, which is 324:

- the greedy method is given 1.6 n steps: 518;
- the depth-first method needs at most 2 (n - 1): 646, as backtrack.py shows;
- a shortest path to the exit repeats no cell, so it has at most n - 1: 323.

That makes 1,487 steps, and under 4.6 n at any size.
"""

from collections.abc import Iterator

from mazework.common.cells import Cell, find, tile_at
from mazework.core.game import QUIT
from mazework.games.cat.backtrack import backtrack
from mazework.games.cat.explore import explore
from mazework.games.cat.paths import moves_along, search_from
from mazework.games.cat.view import CatView
from mazework.games.cat.world import EXIT

GREEDY_STEPS_PER_CELL = 1.6


def plan(view: CatView) -> Iterator[str]:
    cells = (len(view.rows) - 2) * (len(view.rows[0]) - 2)
    greedy_until = int(GREEDY_STEPS_PER_CELL * cells)
    # The agent itself has finished by the end of this range. Only a person who asks for a hint can
    # be beyond it, and the greedy method gives the better hints.
    is_depth_first = greedy_until <= view.steps < greedy_until + 2 * cells

    path = _path_to_exit(view) if _is_ready_to_leave(view) else None
    if path is None:
        path = backtrack(view) if is_depth_first else explore(view)
    if path is None:
        path = _path_to_exit(view)

    moves = moves_along(path or [])
    if view.steps < greedy_until:
        moves = moves[: greedy_until - view.steps]  # So that the methods change over on time.
    yield from moves or [QUIT]


def _is_ready_to_leave(view: CatView) -> bool:
    """Whether the level says that no food is left, and the exit has been seen."""
    return view.food_left == 0 and any(find(view.rows, EXIT))


def _path_to_exit(view: CatView) -> list[Cell] | None:
    return search_from(view, view.position).find(lambda cell: tile_at(view.rows, cell) == EXIT)
