"""Reefs and caves. A winding channel is laid first, and creatures then crowd up to its sides."""

from itertools import product
from typing import NamedTuple

from mazework.common.cells import COMPASS, Cell, inside, step
from mazework.core.game import HomeScene
from mazework.core.seeded_random import SeededRandom
from mazework.games.ecco import rules, world
from mazework.games.ecco.paths import shortest_safe_path
from mazework.level import Level
from mazework.sea.creatures import (
    AIR,
    JELLYFISH,
    ROCK,
    SEA,
    SHARK,
    URCHIN,
)
from mazework.sea.reef import Tiles, reef, sky_of, with_dolphins


class Preset(NamedTuple):
    height: int
    width: int
    rock: float
    bends: int
    creatures: int
    no_path_chance: float


PRESETS = {
    "easy": Preset(9, 14, rock=0.1, bends=2, creatures=5, no_path_chance=0),
    "medium": Preset(13, 21, rock=0.16, bends=4, creatures=13, no_path_chance=0.15),
    "hard": Preset(20, 36, rock=0.22, bends=6, creatures=34, no_path_chance=0.2),
    "full": Preset(40, 100, rock=0.27, bends=14, creatures=150, no_path_chance=0.2),
}
_LANES = {SHARK: "EW", JELLYFISH: "NS"}
_TRIES_TO_BLOCK = 4

HOME_SCENE = HomeScene(
    """
    ...........
    ~~~~~~~t~Y~
    e~~~~~#~~~~
    ~~~~~~~~~~~
    ~~S~~#~~~~#
    #~~~###~O##
    ###########
    """,
    "E E E",
)


def generate(rng: SeededRandom, name: str) -> Level:
    preset = PRESETS[name]
    sky = sky_of(preset.height)
    tiles, way = reef(rng, preset.height, preset.width, preset.rock, preset.bends)
    channel = set(way)
    water = list(product(range(sky, preset.height), range(preset.width)))
    # Half are tried near the channel, where they matter, and half anywhere.
    near = [(row + rng.between(-4, 4), col + rng.between(-4, 4)) for row, col in way]
    spots = zip(rng.shuffled(near * 3), rng.shuffled(water), strict=False)
    placed = 0
    for cell in (cell for pair in spots for cell in pair):
        if placed < preset.creatures:
            tile = rng.pick([SHARK, SHARK, JELLYFISH, JELLYFISH, JELLYFISH, URCHIN])
            placed += _place_creature(tiles, tile, cell, channel)
    if rng.chance(preset.no_path_chance):
        _block(rng, tiles, way[0], way[-1])
    return _level(tiles, way[0], way[-1])


def _level(tiles: Tiles, ecco: Cell, tara: Cell) -> Level:
    return Level(world.NOTATION.name, with_dolphins(tiles, ecco, tara))


def _place_creature(tiles: Tiles, tile: str, home: Cell, kept_safe: set[Cell]) -> bool:
    """Add a creature if it can be kept off the `kept_safe` cells, by a boulder if need be."""
    if not inside(tiles, home) or tiles[home[0]][home[1]] != SEA or home in kept_safe:
        return False
    around = [cell for direction in COMPASS if inside(tiles, cell := step(home, direction))]
    if any(tiles[row][col] not in (SEA, ROCK, AIR) for row, col in around):
        return False
    if tile == URCHIN and any(cell in kept_safe for cell in around):
        return False
    boulders, length = [], 1
    for direction in _LANES.get(tile, ""):
        end = home
        while inside(tiles, ahead := step(end, direction)) and tiles[ahead[0]][ahead[1]] not in (
            ROCK,
            AIR,
        ):
            if ahead in kept_safe:
                boulders.append(end)
                length -= 1
                break
            end, length = ahead, length + 1
    if any(cell == home or tiles[cell[0]][cell[1]] != SEA for cell in boulders):
        return False
    if len(boulders) > 1 or (tile != URCHIN and length < 3):
        return False
    for row, col in boulders:
        tiles[row][col] = ROCK
    tiles[home[0]][home[1]] = tile
    return True


def _block(rng: SeededRandom, tiles: Tiles, ecco: Cell, tara: Cell) -> None:
    """Put jellyfish across the best way, until there is none or the tries run out."""
    for _ in range(_TRIES_TO_BLOCK):
        path = shortest_safe_path(rules.start(world.build(_level(tiles, ecco, tara))))
        if path is None:
            return
        middle = [cell for cell in path if min(abs(cell[1] - ecco[1]), abs(cell[1] - tara[1])) > 2]
        # A column that has jellyfish already is the nearest to being shut.
        crowd = [column.count(JELLYFISH) for column in zip(*tiles, strict=True)]
        row, col = max(rng.shuffled(middle), key=lambda cell: crowd[cell[1]])
        tiles[row][col] = JELLYFISH
