"""Generates seas of sandbanks. The first sonar shows the treasure, and the route is the puzzle."""

from mazework.common.cells import Rows, find, put
from mazework.core.seeded_random import SeededRandom, land_mask, value_noise
from mazework.games.redbeard import world
from mazework.games.redbeard.chart import ISLAND, SEA, SHIP, TREASURE, path_cost
from mazework.games.redbeard.paths import cheapest_route, shortest_route
from mazework.level import Level

PRESET = "shallows"
HEIGHT, WIDTH = 11, 15
SETTINGS = {"sonars": 1, "range": 200, "limit": 36, "plot": False}
BANKS = "....2357999"  # From the lowest ground to the highest.
MIN_SAVING = 1.5  # A route of the fewest steps costs this many times the cheapest, or more.


def generate(rng: SeededRandom) -> Level:
    while True:
        chart = _chart(rng)
        west = [cell for cell in find(chart, SEA) if cell[1] < 2]
        east = [cell for cell in find(chart, SEA) if cell[1] >= WIDTH - 2]
        if not (west and east):
            continue
        ship, treasure = rng.pick(west), rng.pick(east)
        cheapest = cheapest_route(chart, ship, treasure)
        shortest = shortest_route(chart, ship, treasure.__eq__)
        if (
            cheapest
            and shortest
            and len(shortest) + 2 <= len(cheapest) <= SETTINGS["limit"] - 10
            and path_cost(chart, shortest) >= MIN_SAVING * path_cost(chart, cheapest)
        ):
            rows = put(put(chart, ship, SHIP), treasure, TREASURE)
            return Level(world.NOTATION.name, rows, settings=SETTINGS)


def _chart(rng: SeededRandom) -> Rows:
    heights, land = value_noise(rng, HEIGHT, WIDTH, 3), land_mask(rng, HEIGHT, WIDTH, 2, 0.08)
    return tuple(
        "".join(
            ISLAND if is_land else BANKS[int(height * len(BANKS))]
            for height, is_land in zip(*row, strict=True)
        )
        for row in zip(heights, land, strict=True)
    )
