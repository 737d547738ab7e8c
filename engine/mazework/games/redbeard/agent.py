"""The built-in ship.

The *candidates* are the cells where the treasure may still be: those that the ship can reach, and
has not searched. The ship sails to the cell where a sonar rules out the most candidates for the
least sailing, and fires one. As soon as it finds the treasure, it plots a route by A*.

Why it never loses a reachable treasure, given steps enough: the only way to lose is a miss with
the last sonar, and it fires that one only when every candidate is in range. Until then it rules
candidates out by sailing over them, which wins if the treasure is there.
"""

from collections.abc import Iterator
from math import inf, sqrt

from mazework.common.cells import Cell, find, tile_at
from mazework.core.game import QUIT
from mazework.games.redbeard.chart import STRAIGHT_COST, distance
from mazework.games.redbeard.coverage import Area, within_range
from mazework.games.redbeard.paths import (
    cheapest_route,
    moves_along,
    reachable_cells,
    search_from,
    shortest_route,
)
from mazework.games.redbeard.view import PLOT, SONAR, UNSEARCHED, ShipView

# What a scarce sonar is worth in sailing cost, for each cell of its range. Found by trial.
SONAR_PRICE = 50
# With more sonars than this, on a sea of more cells, weighing all of it for each would be too slow.
_FEW_SONARS, _SMALL_SEA = 8, 6000
_RANGES_WEIGHED = 1.4  # Each way from the nearest candidate.


def plan(view: ShipView) -> Iterator[str]:
    if view.treasure:
        yield from _sail_to(view, view.treasure)
        return
    reachable = reachable_cells(view.rows, view.origin)
    if view.range >= STRAIGHT_COST and view.sonars > _FEW_SONARS and len(reachable) > _SMALL_SEA:
        way = _path_to_sonar_cell_nearby(view, reachable)
        yield from [*moves_along(way), SONAR] if way else [QUIT]
        return
    candidates = set(find(view.searched, UNSEARCHED)) & reachable
    if not candidates:
        yield QUIT
    elif view.sonars == 0 or view.range < STRAIGHT_COST:
        yield from _sweep(view, candidates)
    elif view.sonars == 1:
        yield from _spend_last_sonar(view, candidates)
    else:
        whole_sea = Area.of(view.rows)
        yield from moves_along(
            _path_to_best_sonar_cell(view, candidates, len(candidates), whole_sea)
        )
        yield SONAR


def _sail_to(view: ShipView, treasure: Cell) -> list[str]:
    """A cheapest route, unless it is too long for the limit and a dearer, shorter one is not."""
    cheapest = cheapest_route(view.rows, view.position, treasure)
    plot = [PLOT] if view.can_plot else moves_along(cheapest) if cheapest else [QUIT]
    steps_left = inf if view.limit is None else view.limit - view.steps
    if cheapest is None or len(cheapest) - 1 <= steps_left:
        return plot
    shortest = moves_along(shortest_route(view.rows, view.position, treasure.__eq__) or cheapest)
    return shortest if len(shortest) <= steps_left else plot


def _path_to_sonar_cell_nearby(view: ShipView, reachable: frozenset[Cell]) -> list[Cell] | None:
    """Weighs only the part of the sea around the nearest candidate."""

    def is_candidate(cell: Cell) -> bool:
        return tile_at(view.searched, cell) == UNSEARCHED

    way = search_from(view.rows, view.position).find(is_candidate)
    if way is None:
        return None
    area = Area.around(way[-1], int(_RANGES_WEIGHED * len(view.sonar_shape)), view.rows)
    candidates = {cell for cell in area.cells() if is_candidate(cell) and cell in reachable}
    # Close enough for judging how scarce sonars are: it supposes that islands are spread evenly.
    unsearched = sum(row.count(UNSEARCHED) for row in view.searched)
    in_all = unsearched * len(reachable) / (len(view.rows) * len(view.rows[0]))
    return _path_to_best_sonar_cell(view, candidates, in_all, area)


def _path_to_best_sonar_cell(
    view: ShipView, candidates: set[Cell], in_all: float, area: Area
) -> list[Cell]:
    """`candidates` are those in the area, and `in_all` counts those in the whole sea."""
    # A candidate with few others near it is costly to come back for, so it is worth more now.
    nearby = within_range(view, dict.fromkeys(candidates, 1), area)
    worth = within_range(view, {cell: 1 / sqrt(nearby[cell]) for cell in candidates}, area)
    # The fewer sonars there are to spare, the further it pays to sail before firing one.
    scarcity = in_all / (view.sonars * max(nearby.values()))
    sonar_price = SONAR_PRICE * len(view.sonar_shape) * scarcity * scarcity * scarcity

    most_worth = max(worth.values())
    search = search_from(view.rows, view.position)
    best, best_rate = view.position, 0.0
    for cell in search:
        price = search.cost[cell] + sonar_price
        if most_worth / price <= best_rate:
            break
        if (rate := worth.get(cell, 0) / price) > best_rate:
            best, best_rate = cell, rate
    return search.path_to(best)


def _spend_last_sonar(view: ShipView, candidates: set[Cell]) -> Iterator[str]:
    covered = within_range(view, dict.fromkeys(candidates, 1), Area.of(view.rows))
    sure_way = search_from(view.rows, view.position).find(
        lambda cell: covered[cell] == len(candidates)
    )
    if sure_way:
        yield from moves_along(sure_way)
        yield SONAR
    else:
        best = max(sorted(reachable_cells(view.rows, view.origin)), key=covered.__getitem__)
        yield from _sweep(view, {cell for cell in candidates if distance(cell, best) > view.range})


def _sweep(view: ShipView, cells: set[Cell]) -> Iterator[str]:
    """Sail over all of `cells`, always to the nearest."""
    here = view.position
    while way := cells and search_from(view.rows, here).find(cells.__contains__):
        yield from moves_along(way)
        here = way[-1]
        cells.remove(here)
