"""Greedy exploring: which target the cat goes to next.

Going always to the nearest target is a fair plan, but it leaves scraps of fog to come back for, and
it ends far from the exit. So each target gets a score: the steps to reach it, less its rewards. The
lowest score wins. The rewards are in steps, and were fitted on 600 random 20x20 mazes.
"""

from collections.abc import Collection, Iterator
from itertools import islice
from math import inf

from mazework.common.cells import Cell, find, manhattan, tile_at
from mazework.games.cat.paths import fog_beside, leads_into_fog, search_from
from mazework.games.cat.view import CatView
from mazework.games.cat.world import EXIT, FOOD
from mazework.search import Search

REWARD_PER_CELL_SHOWN = 1.0
REWARD_FOR_FOOD = 3.0
REWARD_PER_STEP_FROM_EXIT = 0.1  # Far targets go first, so that the tour ends near the exit.
PENALTY_PER_FOG_BEHIND = 0.22  # Clearing fog from its edge leaves fewer scraps than cutting in.
REWARD_FOR_WINNING = 30.0
CHANCE_OF_NO_FOOD = 0.978  # In one cell of fog.
SEARCH_LIMIT = 330  # Cells that a search looks at, so that a step stays quick in a huge maze.
NEAR_EXIT = 36  # Rows plus columns. From further off, the exit plays no part in the choice.
MAX_REWARD = 4 * REWARD_PER_CELL_SHOWN + REWARD_FOR_FOOD  # Apart from that for the exit.


def is_target(view: CatView, cell: Cell) -> bool:
    return tile_at(view.rows, cell) == FOOD or leads_into_fog(view, cell)


def explore(view: CatView) -> list[Cell] | None:
    """The path towards the best target, or None if no target is left."""
    exit_cell = next(find(view.rows, EXIT), None)
    if exit_cell and manhattan(exit_cell, view.position) > NEAR_EXIT:
        exit_cell = None
    search = search_from(view, view.position)
    scores = _score_targets(view, search, exit_cell)
    if not scores:
        return None
    goal = min(sorted(scores), key=scores.__getitem__)  # Sorted, so that ties go by reading order.

    # With little fog left, it may hide no food. Then trying the exit can beat exploring further.
    if exit_cell in search.cost and _may_have_eaten_all(view):
        chance_of_winning = CHANCE_OF_NO_FOOD ** _count_fog_beyond(view, scores)
        if search.cost[exit_cell] + 1 - REWARD_FOR_WINNING * chance_of_winning < scores[goal]:
            goal = exit_cell
    return _up_to_first_target(view, search.path_to(goal))


def _score_targets(
    view: CatView, search: Search[Cell], exit_cell: Cell | None
) -> dict[Cell, float]:
    """Runs `search` outwards from the cat, and scores the targets that it meets."""
    from_exit = _distances_from(view, exit_cell) if exit_cell else {}
    furthest = max(from_exit.values(), default=0)
    scores: dict[Cell, float] = {}
    best = inf
    for reached, cell in enumerate(search):
        is_too_far_to_win = not exit_cell and search.cost[cell] - MAX_REWARD > best
        if scores and (reached > SEARCH_LIMIT or is_too_far_to_win):
            break
        if is_target(view, cell):
            scores[cell] = search.cost[cell] - _reward(view, cell, from_exit.get(cell, furthest))
            best = min(best, scores[cell])
    return scores


def _distances_from(view: CatView, start: Cell) -> dict[Cell, float]:
    search = search_from(view, start)
    return {cell: search.cost[cell] for cell in islice(search, SEARCH_LIMIT)}


def _reward(view: CatView, target: Cell, steps_from_exit: float) -> float:
    shown = fog_beside(view, target)
    fog_behind = {behind for cell in shown for behind in fog_beside(view, cell)}
    return (
        REWARD_PER_CELL_SHOWN * len(shown)
        + (REWARD_FOR_FOOD if tile_at(view.rows, target) == FOOD else 0)
        + REWARD_PER_STEP_FROM_EXIT * steps_from_exit
        - PENALTY_PER_FOG_BEHIND * len(fog_behind)
    )


def _may_have_eaten_all(view: CatView) -> bool:
    return view.food_left is None and not view.exit_shut and not any(find(view.rows, FOOD))


def _count_fog_beyond(view: CatView, targets: Collection[Cell]) -> int:
    """How many unseen cells the targets lead to. Fog that is walled in does not count."""

    # One search covers all the targets, if it starts from a made-up node (None) that joins them.
    def fog_neighbours(node: Cell | None) -> Iterator[tuple[Cell | None, int]]:
        for cell in targets if node is None else [node]:
            for fog in fog_beside(view, cell):
                yield fog, 1

    reached = list(islice(Search(None, fog_neighbours), SEARCH_LIMIT))
    return len(reached) - 1


def _up_to_first_target(view: CatView, path: list[Cell]) -> list[Cell]:
    """At any target the cat sees or eats something, so it stops there and plans again."""
    for index, cell in enumerate(path):
        if is_target(view, cell):
            return path[: index + 1]
    return path
