"""Where each creature could ever be. Every such place is a rectangle: its lane."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from mazework.common.cells import Cell, Rows, find
from mazework.common.language import translatable

SEA, AIR, ROCK, ECCO, TARA, SHARK, JELLYFISH, URCHIN = "~.#etSYO"
SAFE = " "
NAMES = {
    SHARK: translatable("shark"),
    JELLYFISH: translatable("jellyfish"),
    URCHIN: translatable("urchin"),
}
TILES = {
    SEA: translatable("sea"),
    AIR: translatable("air"),
    ROCK: translatable("rock"),
    ECCO: translatable("Ecco"),
    TARA: translatable("Tara"),
    **NAMES,
}


class Creature(NamedTuple):
    tile: str
    cell: Cell
    first: Cell  # The lane's top left and bottom right cells.
    last: Cell

    def threatens(self, cell: Cell) -> bool:
        return self.first[0] <= cell[0] <= self.last[0] and self.first[1] <= cell[1] <= self.last[1]


def find_creatures(rows: Rows, shark_stops: str = ROCK) -> tuple[Creature, ...]:
    creatures = []
    for row, tiles in enumerate(rows):
        for col, first, last in _lanes(tiles, SHARK, shark_stops):
            creatures.append(Creature(SHARK, (row, col), (row, first), (row, last)))
    for col, column in enumerate(zip(*rows, strict=True)):
        for row, first, last in _lanes("".join(column), JELLYFISH, ROCK + AIR):
            creatures.append(Creature(JELLYFISH, (row, col), (first, col), (last, col)))
    for row, col in find(rows, URCHIN):
        top_left = max(row - 1, 0), max(col - 1, 0)
        bottom_right = min(row + 1, len(rows) - 1), min(col + 1, len(rows[0]) - 1)
        creatures.append(Creature(URCHIN, (row, col), top_left, bottom_right))
    return tuple(creatures)


def _lanes(line: str, tile: str, stops: str) -> Iterator[tuple[int, int, int]]:
    """Each `tile` in a row or column, with the ends of the open stretch that it is in."""
    if tile in line:
        for stretch in re.finditer(f"[^{re.escape(stops)}]+", line):
            for _, index in find([stretch[0]], tile):
                yield stretch.start() + index, stretch.start(), stretch.end() - 1


def danger_map(rows: Rows, creatures: Iterable[Creature]) -> Rows:
    """In each cell of water, the tile of a creature that could be there, or a space."""
    danger = [[SAFE] * len(rows[0]) for _ in rows]
    lanes = dict.fromkeys((creature.tile, creature.first, creature.last) for creature in creatures)
    for tile, (top, left), (bottom, right) in lanes:
        for row in range(top, bottom + 1):
            for col in range(left, right + 1):
                if rows[row][col] not in (ROCK, AIR):
                    danger[row][col] = tile
    return tuple("".join(row) for row in danger)
