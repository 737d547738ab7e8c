"""Archipelagos. The limit comes from the preset alone, so it gives no clue to the treasure."""

from typing import NamedTuple

from mazework.common.cells import Rows, find, put
from mazework.core.game import HomeScene
from mazework.core.seeded_random import SeededRandom, land_mask
from mazework.games.redbeard import agent, rules, shallows, world
from mazework.games.redbeard.chart import ISLAND, SEA, SHIP, TREASURE, distance
from mazework.games.redbeard.paths import reachable_cells
from mazework.level import Level


class Preset(NamedTuple):
    height: int
    width: int
    island_span: int
    land: float
    sonars: int
    range: int
    limit: int


PRESETS = {
    "easy": Preset(9, 12, island_span=3, land=0.16, sonars=5, range=44, limit=22),
    "medium": Preset(14, 18, island_span=3, land=0.26, sonars=6, range=54, limit=42),
    "hard": Preset(20, 24, island_span=4, land=0.34, sonars=6, range=70, limit=60),
    "full": Preset(26, 36, island_span=4, land=0.34, sonars=6, range=100, limit=90),
}
HOME_SCENE = HomeScene(
    """
    range: 30
    ........++.
    .++......+.
    B++........
    .......T...
    .....++....
    ++..+++...+
    ++...+...++
    """,
    "SE E E NE E SONAR",
)


def generate(rng: SeededRandom, name: str) -> Level:
    if name == shallows.PRESET:
        return shallows.generate(rng)
    preset = PRESETS[name]
    settings = {"sonars": preset.sonars, "range": preset.range, "limit": preset.limit}
    while True:
        land = land_mask(rng, preset.height, preset.width, preset.island_span, preset.land)
        chart = tuple("".join(ISLAND if dry else SEA for dry in row) for row in land)
        sea = list(find(chart, SEA))
        ship = rng.pick([cell for cell in sea if cell[1] < preset.width // 4] or sea)
        reachable = reachable_cells(chart, ship)
        far = [cell for cell in sea if cell in reachable and distance(ship, cell) > preset.range]
        if 2 * len(far) < len(sea):
            continue
        rows = put(put(chart, ship, SHIP), rng.pick(far), TREASURE)
        level = Level(world.NOTATION.name, rows, settings=settings)
        if _agent_wins(level, preset.limit):
            return level


def _agent_wins(level: Level, limit: int) -> bool:
    sea = world.build(level)
    view = rules.start(sea)
    while True:
        for move in agent.plan(view):
            view = rules.advance(sea, view, move)
            if view.status != "playing" or view.steps >= limit:
                return view.status == "won"


def blank(height: int, width: int) -> Rows:
    return put(put((SEA * width,) * height, (0, 0), SHIP), (height - 1, width - 1), TREASURE)
