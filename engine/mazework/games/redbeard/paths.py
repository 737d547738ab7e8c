"""Routes across the chart."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from math import inf

from mazework.common.cells import (
    COMPASS,
    Cell,
    Rows,
    cells_through,
    direction_between,
    inside,
    tile_at,
)
from mazework.common.errors import IllegalMove
from mazework.core.game import BestRoute
from mazework.games.redbeard import messages
from mazework.games.redbeard.chart import ISLAND, WEIGHTS, distance, has_shallows
from mazework.games.redbeard.view import UNSEARCHED, ShipView
from mazework.search import Priority, Search, a_star
from mazework.search.bestfirst import oldest_first

_STEPS = [(*offset, distance((0, 0), offset)) for offset in COMPASS.values()]


def neighbours(chart: Rows, cell: Cell) -> Iterator[tuple[Cell, int]]:
    height, width = len(chart), len(chart[0])
    for down, across, cost in _STEPS:
        row, col = cell[0] + down, cell[1] + across
        if 0 <= row < height and 0 <= col < width and chart[row][col] != ISLAND:
            yield (row, col), cost * WEIGHTS[chart[row][col]]


def search_from(chart: Rows, start: Cell) -> Search[Cell]:
    return Search(start, lambda cell: neighbours(chart, cell))


def cheapest_route(chart: Rows, start: Cell, goal: Cell) -> list[Cell] | None:
    priority: Priority[Cell] = a_star(lambda cell: distance(cell, goal))
    search = Search(start, lambda cell: neighbours(chart, cell), priority)
    return search.find(lambda cell: cell == goal)


def shortest_route(chart: Rows, start: Cell, is_goal: Callable[[Cell], bool]) -> list[Cell] | None:
    """The route with the fewest steps, which need not be the cheapest."""
    search = Search(start, lambda cell: neighbours(chart, cell), oldest_first, improves=False)
    return search.find(is_goal)


def best_route(whole: ShipView) -> BestRoute | None:
    """Straight to the treasure: the cheapest way if stars go by cost, and else the shortest."""
    chart, goal = whole.rows, whole.treasure
    if not has_shallows(chart):
        route = shortest_route(chart, whole.position, lambda cell: cell == goal)
        return BestRoute(route, len(route) - 1) if route else None
    search = search_from(chart, whole.position)
    route = search.find(lambda cell: cell == goal)
    return BestRoute(route, int(search.cost[route[-1]])) if route else None


def fewest_steps_left(view: ShipView) -> float:
    def may_hold_treasure(cell: Cell) -> bool:
        return (
            cell == view.treasure if view.treasure else tile_at(view.searched, cell) == UNSEARCHED
        )

    route = shortest_route(view.rows, view.position, may_hold_treasure)
    return len(route) - 1 if route else inf


@lru_cache(maxsize=2)
def reachable_cells(chart: Rows, start: Cell) -> frozenset[Cell]:
    """Every cell that a ship can sail to from `start`."""
    return frozenset(search_from(chart, start))


def moves_along(path: Sequence[Cell]) -> list[str]:
    return [direction_between(a, b) for a, b in pairwise(path)]


def travel(view: ShipView, cell: Cell) -> list[str]:
    if not inside(view.rows, cell):
        raise IllegalMove(messages.TARGET_OFF_CHART(), cell)
    if tile_at(view.rows, cell) == ISLAND:
        raise IllegalMove(messages.TARGET_IS_ISLAND(), cell)
    if not view.can_plot:
        return _straight_towards(view, cell)
    route = cheapest_route(view.rows, view.position, cell)
    if route is None:
        raise IllegalMove(messages.TARGET_CUT_OFF(), cell)
    return moves_along(route)


def _straight_towards(view: ShipView, cell: Cell) -> list[str]:
    """Diagonally and then straight, as far as the first island. A tap must not find the route."""
    line = cells_through([view.position, _corner(view.position, cell), cell])
    islands = (index for index, each in enumerate(line) if tile_at(view.rows, each) == ISLAND)
    return moves_along(line[: next(islands, len(line)) + 1])


def _corner(start: Cell, end: Cell) -> Cell:
    down, across = end[0] - start[0], end[1] - start[1]
    slant = min(abs(down), abs(across))
    return start[0] + (slant if down > 0 else -slant), start[1] + (slant if across > 0 else -slant)
