"""Mazes of rooms and corridors, in separate parts (wings) that only teleports join."""

from collections.abc import Iterator
from itertools import product
from string import ascii_lowercase
from typing import NamedTuple

from mazework.common.cells import STRAIGHT, Cell, Rows, manhattan, put, step
from mazework.common.language import translatable
from mazework.core.game import HomeScene
from mazework.core.seeded_random import SeededRandom
from mazework.games.cat.world import EXIT, FLOOR, FOOD, LIMIT, NOTATION, SHOW_FOOD, START, WALL
from mazework.level import Level


class Preset(NamedTuple):
    size: int
    rooms: int
    wings: int
    teleports: int
    food: int
    show_food: bool = False
    exit_beside_start: bool = False
    limit: int | None = None


_FULL = Preset(size=20, rooms=6, wings=3, teleports=5, food=9)
PRESETS = {
    "easy": Preset(size=9, rooms=1, wings=1, teleports=0, food=2, show_food=True),
    "medium": Preset(size=13, rooms=2, wings=2, teleports=1, food=4, show_food=True),
    "hard": Preset(size=17, rooms=4, wings=3, teleports=3, food=6),
    "full": _FULL,
    "subtask1": _FULL._replace(wings=1, teleports=0),
    "subtask2": _FULL._replace(food=0),
    "subtask3": _FULL._replace(exit_beside_start=True),
    "subtask4": _FULL,
    "subtask5": _FULL._replace(limit=1500),
}
PRESET_LABELS = {
    "subtask1": translatable("subtask 1: no teleports"),
    "subtask2": translatable("subtask 2: no food"),
    "subtask3": translatable("subtask 3: start by the exit"),
    "subtask4": translatable("subtask 4: anything"),
    "subtask5": translatable("subtask 5: 1,500 steps"),
}
_LOOP_CHANCE = 0.12
HOME_SCENE = HomeScene(
    """
    ###########
    #S__#+__#_#
    #_#_#_#_a_#
    #_#___#_#+#
    #a#_#+__#_#
    #___#_#__E#
    ###########
    """,
    "S S S S E E N N E E N N E E S S",
)


def generate(rng: SeededRandom, name: str) -> Level:
    preset = PRESETS[name]
    wing_of = _carve(rng, preset)
    while any(list(wing_of.values()).count(wing) < 10 for wing in range(preset.wings)):
        wing_of = _carve(rng, preset)  # A wing was boxed in before it had room for anything.
    if preset.size % 2 == 0:
        wing_of = _stretched(rng, _stretched(rng, wing_of, preset.size), preset.size)
    tiles = dict.fromkeys(wing_of, FLOOR) | _place_things(rng, preset, wing_of)
    span = range(preset.size)
    rows = tuple("".join(tiles.get((row, col), WALL) for col in span) for row in span)
    settings = {SHOW_FOOD.key: preset.show_food, LIMIT.key: preset.limit}
    return Level(NOTATION.name, rows, settings={k: v for k, v in settings.items() if v})


def _carve(rng: SeededRandom, preset: Preset) -> dict[Cell, int]:
    """The open cells, each with its wing. Junctions are on odd rows and columns."""
    odd = range(1, preset.size - 1, 2)
    room_of = _rooms(rng, preset, odd)
    wing_of: dict[Cell, int] = {}

    def junctions_beside(cell: Cell) -> Iterator[tuple[Cell, Cell]]:
        for direction in STRAIGHT:
            beyond = step(gap := step(cell, direction), direction)
            if beyond[0] in odd and beyond[1] in odd:
                yield gap, beyond

    def claim(junction: Cell, wing: int) -> list[Cell]:
        cells = room_of.get(junction, [junction])
        wing_of.update(dict.fromkeys(cells, wing))
        return rng.shuffled(cell for cell in cells if cell[0] in odd and cell[1] in odd)

    # The wings take turns at a depth-first walk, so that they wind around one another.
    seeds = rng.shuffled(product(odd, odd))
    stacks = [
        claim(next(seed for seed in seeds if seed not in wing_of), wing)
        for wing in range(preset.wings)
    ]
    while any(stacks):
        for wing, stack in enumerate(stacks):
            if not stack:
                continue
            if ways := [way for way in junctions_beside(stack[-1]) if way[1] not in wing_of]:
                gap, junction = rng.pick(ways)
                wing_of[gap] = wing
                stack += claim(junction, wing)
            else:
                stack.pop()
    for junction in product(odd, odd):
        gap, beyond = rng.pick(list(junctions_beside(junction)))
        if wing_of[beyond] == wing_of[junction] and rng.chance(_LOOP_CHANCE):
            wing_of[gap] = wing_of[junction]
    return wing_of


def _rooms(rng: SeededRandom, preset: Preset, odd: range) -> dict[Cell, list[Cell]]:
    room_of: dict[Cell, list[Cell]] = {}
    for _ in range(preset.rooms + 1):
        height, width = rng.pick([(3, 3), (3, 5), (5, 3)] if preset.size > 9 else [(3, 3)])
        top, left = rng.pick(odd[: -(height // 2)]), rng.pick(odd[: -(width // 2)])
        cells = list(product(range(top, top + height), range(left, left + width)))
        if not any(cell in room_of for cell in cells):
            room_of |= dict.fromkeys(cells, cells)
    return room_of


def _stretched(rng: SeededRandom, wing_of: dict[Cell, int], size: int) -> dict[Cell, int]:
    """Doubles one row and transposes the maze. Done twice, it makes an odd size even."""
    doubled = rng.pick(range(2, size - 3, 2))
    return {
        (col, new_row): wing
        for (row, col), wing in wing_of.items()
        for new_row in (row + (row > doubled), row + (row >= doubled))
    }


def _place_things(rng: SeededRandom, preset: Preset, wing_of: dict[Cell, int]) -> dict[Cell, str]:
    def ways_out(cell: Cell) -> list[Cell]:
        return [beside for direction in STRAIGHT if (beside := step(cell, direction)) in wing_of]

    # Dead ends and the middles of rooms are where things belong, not corridors.
    spots = sorted(rng.shuffled(wing_of), key=lambda cell: len(ways_out(cell)) not in (1, 4))
    things: dict[Cell, str] = {}

    def place(tile: str, wing: int | None = None) -> Cell:
        free = [cell for cell in spots if cell not in things and wing in (None, wing_of[cell])]
        apart = (cell for cell in free if all(manhattan(cell, other) > 2 for other in things))
        things[cell := next(apart, free[0])] = tile
        return cell

    start = place(START, 0)
    if preset.exit_beside_start:
        things[rng.pick(ways_out(start))] = EXIT
    else:
        things[max(spots[:12], key=lambda cell: manhattan(cell, start))] = EXIT
    for pair, letter in enumerate(ascii_lowercase[: preset.teleports]):
        joins_wings = pair + 1 < preset.wings
        place(letter, rng.between(0, pair) if joins_wings else None)
        place(letter, pair + 1 if joins_wings else None)
    for piece in range(preset.food):
        place(FOOD, piece % preset.wings if piece < preset.wings else None)
    return things


def blank(height: int, width: int) -> Rows:
    rows = (WALL * width, *[WALL + FLOOR * (width - 2) + WALL] * (height - 2), WALL * width)
    return put(put(rows, (1, 1), START), (height - 2, width - 2), EXIT)
