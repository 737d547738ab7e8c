"""Caves that need timing. Each creature in turn is put where it catches the best way so far."""

from typing import NamedTuple

from mazework.common.cells import Cell, Rows, inside, put, step, tile_at
from mazework.core.game import HomeScene
from mazework.core.seeded_random import SeededRandom
from mazework.games.tide import world
from mazework.games.tide.view import place_at
from mazework.games.tide.wavefront import Wavefront
from mazework.level import Level
from mazework.sea.creatures import AIR, JELLYFISH, ROCK, SEA, SHARK, Creature
from mazework.sea.reef import reef, with_dolphins


class Preset(NamedTuple):
    height: int
    width: int
    bends: int
    creatures: int
    delay: int  # The least number of ticks that they must add to the way.


PRESETS = {
    "easy": Preset(8, 11, bends=2, creatures=4, delay=2),
    "medium": Preset(11, 15, bends=3, creatures=9, delay=5),
    "hard": Preset(15, 24, bends=4, creatures=20, delay=9),
    "full": Preset(40, 100, bends=6, creatures=45, delay=8),
}
_ROCK_SHARE = 0.72
_MAX_DELAYS = 2  # A way that takes much longer is mostly waiting.
_TRIES_FOR_EACH_CREATURE = 3
_LANES = {SHARK: "WE", JELLYFISH: "NS"}

HOME_SCENE = HomeScene(
    """
    game: tide
    ...........
    ~~~~Y~~~~t~
    e~~~~~#~~~~
    ##~~~~#~Y~#
    #S~~~~~~~~#
    ##~#~###~##
    ###########
    """,
    "E E",
)


def generate(rng: SeededRandom, name: str) -> Level:
    preset = PRESETS[name]
    while True:
        tiles, way = reef(rng, preset.height, preset.width, _ROCK_SHARE, preset.bends)
        rows = with_dolphins(tiles, way[0], way[-1])
        path, placed = _best_path(rows) or [], 0
        longest = len(path) + _MAX_DELAYS * preset.delay
        for _ in range(_TRIES_FOR_EACH_CREATURE * preset.creatures):
            tried = _with_creature(rng, rows, path)
            if tried != rows and 0 < len(new_path := _best_path(tried) or []) <= longest:
                rows, path, placed = tried, new_path, placed + 1
            if placed == preset.creatures:
                break
        bare = tuple(row.replace(SHARK, SEA).replace(JELLYFISH, SEA) for row in rows)
        if len(path) - len(_best_path(bare) or path) >= preset.delay:
            return _level(rows, limit=max(200, (len(path) // 50 + 1) * 100))


def _level(rows: Rows, limit: int) -> Level:
    settings = {} if limit == world.LIMIT.default else {world.LIMIT.key: limit}
    return Level(world.NOTATION.name, rows, settings=settings)


def _best_path(rows: Rows) -> list[Cell] | None:
    return Wavefront(
        world.reveal(_level(rows, limit=4 * (len(rows) + len(rows[0]))))
    ).path_to_tara()


def _with_creature(rng: SeededRandom, rows: Rows, path: list[Cell]) -> Rows:
    """One that meets Ecco at some tick of the path. The same rows, if that cannot be timed."""
    tick, tile = rng.between(2, len(path) - 2), rng.pick([SHARK, JELLYFISH])
    dug, ends = rows, []
    for direction in _LANES[tile]:
        end, spare = path[tick], rng.between(0, 2)
        while inside(rows, ahead := step(end, direction)) and tile_at(rows, ahead) != AIR:
            if tile_at(rows, ahead) == ROCK:
                # Digging only into solid rock leaves the other lanes as they were.
                if not (spare and _is_solid_beyond(rows, ahead, end)):
                    break
                dug, spare = put(dug, ahead, SEA), spare - 1
            end = ahead
        ends.append(end)
    (top, left), (bottom, right) = ends
    lane = [(row, col) for row in range(top, bottom + 1) for col in range(left, right + 1)]
    homes = [
        home
        for home in lane
        if tile_at(dug, home) == SEA and place_at(Creature(tile, home, *ends), tick) == path[tick]
    ]
    return put(dug, rng.pick(homes), tile) if homes and len(lane) > 2 else rows


def _is_solid_beyond(rows: Rows, cell: Cell, entrance: Cell) -> bool:
    around = (step(cell, direction) for direction in "NESW")
    return all(
        each == entrance or (inside(rows, each) and tile_at(rows, each) == ROCK) for each in around
    )
