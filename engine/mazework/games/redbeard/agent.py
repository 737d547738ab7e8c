"""The built-in ship.

The *candidates* are the cells where the treasure may still be: those that the ship can reach, and
has not searched. The ship sails to the cell where a sonar rules out the most candidates for the
least sailing, and fires one. As soon as it finds the treasure, it plots a route by A*.

Why it never loses a reachable treasure, given steps enough: the only way to lose is a miss with
the last sonar, and it fires that one only when every candidate is in range. Until then it rules
candidates out by sailing over them, which wins if the treasure is there.
"""

from collections.abc import Iterator
from itertools import accumulate
from math import inf, sqrt

from mazework.common.cells import Cell, find
from mazework.core.game import QUIT
from mazework.games.redbeard.chart import STRAIGHT_COST, distance, spans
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
Table = list[list[float]]  # A number for each cell.


def plan(view: ShipView) -> Iterator[str]:
    if view.treasure:
        yield from _sail_to(view, view.treasure)
        return
    candidates = set(find(view.searched, UNSEARCHED)) & reachable_cells(view.rows, view.origin)
    if not candidates:
        yield QUIT
    elif view.sonars == 0 or view.range < STRAIGHT_COST:
        yield from _sweep(view, candidates)
    elif view.sonars == 1:
        yield from _spend_last_sonar(view, candidates)
    else:
        yield from moves_along(_path_to_best_sonar_cell(view, candidates))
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


def _path_to_best_sonar_cell(view: ShipView, candidates: set[Cell]) -> list[Cell]:
    # A candidate with few others near it is costly to come back for, so it is worth more now.
    nearby = _within_range(view, dict.fromkeys(candidates, 1))
    worth = _within_range(view, {(r, c): 1 / sqrt(nearby[r][c]) for r, c in candidates})
    # The fewer sonars there are to spare, the further it pays to sail before firing one.
    scarcity = len(candidates) / (view.sonars * max(map(max, nearby)))
    sonar_price = SONAR_PRICE * len(view.sonar_shape) * scarcity * scarcity * scarcity

    most_worth = max(map(max, worth))
    search = search_from(view.rows, view.position)
    best, best_rate = view.position, 0.0
    for cell in search:
        price = search.cost[cell] + sonar_price
        if most_worth / price <= best_rate:
            break
        if (rate := worth[cell[0]][cell[1]] / price) > best_rate:
            best, best_rate = cell, rate
    return search.path_to(best)


def _spend_last_sonar(view: ShipView, candidates: set[Cell]) -> Iterator[str]:
    covered = _within_range(view, dict.fromkeys(candidates, 1))
    sure_way = search_from(view.rows, view.position).find(
        lambda cell: covered[cell[0]][cell[1]] == len(candidates)
    )
    if sure_way:
        yield from moves_along(sure_way)
        yield SONAR
    else:
        cells = sorted(reachable_cells(view.rows, view.origin))
        best = max(cells, key=lambda cell: covered[cell[0]][cell[1]])
        yield from _sweep(view, {cell for cell in candidates if distance(cell, best) > view.range})


def _sweep(view: ShipView, cells: set[Cell]) -> Iterator[str]:
    """Sail over all of `cells`, always to the nearest."""
    here = view.position
    while way := cells and search_from(view.rows, here).find(cells.__contains__):
        yield from moves_along(way)
        here = way[-1]
        cells.remove(here)


def _within_range(view: ShipView, values: dict[Cell, float]) -> Table:
    """For each cell, the sum of the values that a sonar there would cover."""
    height, width = len(view.rows), len(view.rows[0])
    margin = view.sonar_shape[0] + 1
    padded = [[0.0] * (width + 2 * margin) for _ in range(height)]
    for (row, col), value in values.items():
        padded[row][col + margin] = value
    # With running totals, the sum of a stretch of a row is one subtraction.
    running = [list(accumulate(row)) for row in padded]
    table = []
    for centre in range(height):
        sums = [0.0] * width
        for row, _, _ in spans(view.sonar_shape, (centre, 0), view.rows):
            across = view.sonar_shape[abs(row - centre)]
            before, after = running[row][margin - across - 1 :], running[row][margin + across :]
            sums = [s + a - b for s, a, b in zip(sums, after, before, strict=False)]
        table.append(sums)
    return table
