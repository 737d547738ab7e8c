"""The built-in ship.

*Doubtful* water is where the treasure may still be: within the boat's reach, and not searched.
The ship sails to the *station* where a sonar clears the most of it for the least sailing, listens,
and plots by A* as soon as it hears the treasure.

Why it never loses a reachable treasure, given steps enough: the only way to lose is a miss with
the last sonar, and it fires that one only when all the doubtful water is in range. Until then it
shrinks that water by sailing over it, which wins if the treasure is there.
"""

from collections.abc import Iterator
from itertools import accumulate
from math import sqrt

from mazework.common.cells import Cell, find
from mazework.core.game import QUIT
from mazework.games.redbeard.chart import STRAIGHT_COST, distance, spans
from mazework.games.redbeard.paths import moves_along, search_from, waters
from mazework.games.redbeard.view import PLOT, SONAR, UNSEARCHED, ShipView

SONAR_PRICE = (
    50  # In sailing, for each cell of range, when there are none to spare. Found by trial.
)
Table = list[list[float]]  # A number for each cell.


def plan(view: ShipView) -> Iterator[str]:
    if view.treasure:
        yield PLOT
        return
    doubtful = set(find(view.searched, UNSEARCHED)) & waters(view.rows, view.harbour)
    if not doubtful:
        yield QUIT
    elif view.sonars == 0 or view.range < STRAIGHT_COST:
        yield from _sweep(view, doubtful)
    elif view.sonars == 1:
        yield from _spend_last_sonar(view, doubtful)
    else:
        yield from moves_along(_way_to_best_station(view, doubtful))
        yield SONAR


def _way_to_best_station(view: ShipView, doubtful: set[Cell]) -> list[Cell]:
    # Water with little doubt around it is awkward to come back for, so it is worth more now.
    crowd = _within_range(view, dict.fromkeys(doubtful, 1))
    worth = _within_range(view, {(row, col): 1 / sqrt(crowd[row][col]) for row, col in doubtful})
    # The fewer sonars there are to spare, the further it pays to sail for a better station.
    scarcity = len(doubtful) / (view.sonars * max(map(max, crowd)))
    sonar_price = SONAR_PRICE * len(view.sonar_shape) * scarcity * scarcity * scarcity

    most_worth = max(map(max, worth))
    search = search_from(view.rows, view.position)
    best, best_rate = view.position, 0.0
    for cell in search:
        outlay = search.cost[cell] + sonar_price
        if most_worth / outlay <= best_rate:
            break
        if (rate := worth[cell[0]][cell[1]] / outlay) > best_rate:
            best, best_rate = cell, rate
    return search.path_to(best)


def _spend_last_sonar(view: ShipView, doubtful: set[Cell]) -> Iterator[str]:
    heard = _within_range(view, dict.fromkeys(doubtful, 1))
    sure_way = search_from(view.rows, view.position).find(
        lambda cell: heard[cell[0]][cell[1]] == len(doubtful)
    )
    if sure_way:
        yield from moves_along(sure_way)
        yield SONAR
    else:
        stations = sorted(waters(view.rows, view.harbour))
        station = max(stations, key=lambda cell: heard[cell[0]][cell[1]])
        yield from _sweep(view, {cell for cell in doubtful if distance(cell, station) > view.range})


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
