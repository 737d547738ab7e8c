"""Breadth-first search through time, for all cells at once.

A set of cells is one big integer, with a bit for each cell. So a tick is a few shifts, however many
cells Ecco could be in and however many creatures there are.
"""

from collections.abc import Collection, Iterator
from itertools import islice
from typing import NamedTuple

from mazework.common.cells import Cell
from mazework.games.tide.view import TideView
from mazework.level.model import MAX_MOVES
from mazework.sea.creatures import AIR, ROCK, SAFE, TILES

_MANY_TICKS = 1000  # Past this, it pays first to see whether Tara is simply walled in.


class _Tick(NamedTuple):
    ecco: int  # Every cell that he could be in.
    # Where the creatures are that have just swum each way.
    east: int
    west: int
    south: int
    north: int


class Wavefront:
    def __init__(self, view: TideView) -> None:
        self._view = view
        # A spare column keeps one row from running into the next.
        self._down = len(view.rows[0]) + 1
        water = [tile for tile in TILES if tile not in (ROCK, AIR)]
        self._water = _bits(ROCK.join(view.rows), water)
        self._open = self._water & _bits(SAFE.join(view.spines), SAFE)
        self._tara = self._bit(view.tara)
        heading = dict.fromkeys([(0, 1), (0, -1), (1, 0), (-1, 0), (0, 0)], 0)
        for _, (row, col), (next_row, next_col) in view.patrols:
            heading[next_row - row, next_col - col] |= self._bit((row, col))
        *moving, stuck = heading.values()
        self._open &= ~stuck
        self._first = _Tick(self._bit(view.position), *moving)

    def ticks_to_tara(self) -> int | None:
        """The fewest, or None if there is no way within the limit."""
        most = min(self._view.limit or MAX_MOVES, MAX_MOVES) - self._view.steps
        if most > _MANY_TICKS and not self._flood() & self._tara:
            return None
        earlier = None
        for count, tick in enumerate(islice(self._ticks(), most + 1)):
            if tick.ecco & self._tara:
                return count
            if not tick.ecco or tick == earlier:  # From here on it would only repeat itself.
                return None
            if count.bit_count() == 1:
                earlier = tick
        return None

    def path_to_tara(self) -> list[Cell] | None:
        """With the fewest ticks. It waits as late as it can, where the reason can be seen."""
        count = self.ticks_to_tara()
        if count is None:
            return None
        ticks, down, here = list(islice(self._ticks(), count + 1)), self._down, self._tara
        path = [here]
        for before, after in zip(ticks[-2::-1], ticks[:0:-1], strict=True):
            origins = (
                here,
                (here >> 1) & ~after.west,
                (here >> down) & ~after.north,
                (here << down) & ~after.south,
                (here << 1) & ~after.east,
            )
            here = next(origin for origin in origins if origin & before.ecco)
            path.append(here)
        return [divmod(bit.bit_length() - 1, down) for bit in reversed(path)]

    def _ticks(self) -> Iterator[_Tick]:
        down = self._down
        ecco, east, west, south, north = self._first
        while True:
            yield _Tick(ecco, east, west, south, north)
            east, west = self._swim(east, west, 1)
            south, north = self._swim(south, north, down)
            # He cannot leave a cell by the side that a creature has just come in at.
            ecco |= (
                (ecco & ~west) << 1
                | (ecco & ~east) >> 1
                | (ecco & ~north) << down
                | (ecco & ~south) >> down
            )
            ecco &= self._open & ~(east | west | south | north)

    def _swim(self, onward: int, back: int, shift: int) -> tuple[int, int]:
        at_far_end, at_near_end = onward & ~(self._water >> shift), back & ~(self._water << shift)
        return (onward ^ at_far_end | at_near_end) << shift, (
            back ^ at_near_end | at_far_end
        ) >> shift

    def _flood(self) -> int:
        """The cells that he could reach if there were nothing to time."""
        cells, before, down = self._first.ecco, 0, self._down
        while cells != before:
            before = cells
            cells |= (cells << 1 | cells >> 1 | cells << down | cells >> down) & self._open
        return cells

    def _bit(self, cell: Cell) -> int:
        return 1 << cell[0] * self._down + cell[1]


def _bits(text: str, wanted: Collection[str]) -> int:
    digits = {ord(tile): "01"[tile in wanted] for tile in (*TILES, SAFE)}
    return int(text.translate(digits)[::-1], 2)
