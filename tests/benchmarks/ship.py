"""How far the ship sails, on average over where the treasure may lie, beside a row-by-row sweep."""

from dataclasses import replace
from statistics import mean

from benchmarks.report import figure
from mazework import generate_level
from mazework.common.cells import find
from mazework.games.redbeard import agent, chart, paths, rules, world
from mazework.games.redbeard.paths import moves_along
from mazework.games.redbeard.view import SONAR, UNSEARCHED

FAR_AWAY = (-9999, -9999)


def candidates(view):
    return set(find(view.searched, UNSEARCHED)) & paths.reachable_cells(view.rows, view.origin)


def row_by_row(view):
    """Listens from a lattice whose squares just fit in a sonar, west to east and back again.

    It skips squares with nothing left to hear, and uses the water nearest a station that is dry.
    """
    half = view.range // chart.DIAGONAL_COST
    side, left = 2 * half + 1, candidates(view)
    water = sorted(paths.reachable_cells(view.rows, view.origin))
    bands = [*range(0, len(view.rows), side)]
    if view.origin[0] > len(view.rows) / 2:
        bands.reverse()
    for band, top in enumerate(bands):
        for edge in [*range(0, len(view.rows[0]), side)][:: -1 if band % 2 else 1]:
            square = [
                (r, c) for r, c in sorted(left) if 0 <= r - top < side and 0 <= c - edge < side
            ]
            if square:
                middle = mean(r for r, _ in square), mean(c for _, c in square)
                hearing = [cell for cell in water if chart.distance(cell, square[0]) <= view.range]
                station = min(hearing, key=lambda cell: chart.distance(cell, middle))
                return [
                    *moves_along(paths.cheapest_route(view.rows, view.position, station)),
                    SONAR,
                ]
    raise AssertionError("nothing is left to search")


def voyages(level, plan, sonars):
    """The cost of winning, for each cell that the treasure may be in. One voyage that never
    finds it tells them all: until the first hit, every voyage is the same."""
    sea = replace(world.build(level), treasure=FAR_AWAY, sonars=sonars)
    view = rules.start(sea)
    left, costs = candidates(view), []
    while left:
        for move in plan(view):
            view = rules.advance(sea, view, move)
            cleared = left - candidates(view) if move == SONAR else left & {view.position}
            search = paths.search_from(view.rows, view.position)
            for cell in search if cleared else ():
                if cell in cleared:
                    costs.append(view.cost + search.cost[cell])
                    left.remove(cell)
                    if cleared.isdisjoint(left):
                        break
    return costs, sonars - view.sonars


def main():
    for preset in ("easy", "medium", "hard", "full"):
        sweep, same, own = [], [], []
        for seed in range(12):
            level = generate_level("redbeard", f"bench {seed}", preset)
            costs, used = voyages(level, row_by_row, sonars=999)
            sweep.append(mean(costs))
            same.append(mean(voyages(level, agent.plan, sonars=used)[0]))
            own.append(mean(voyages(level, agent.plan, sonars=level.settings["sonars"])[0]))
        figure(f"{preset}: the sweep, with all the sonars it wants", mean(sweep), "cost")
        figure(f"{preset}: the agent, with as many", mean(same) / mean(sweep), "x sweep", at_most=1)
        figure(
            f"{preset}: the agent, with the level's", mean(own) / mean(sweep), "x sweep", at_most=1
        )
