"""Routes through a maze whose corridors are all one cell wide.

Jump points are of little use there, since every run is short. But such a maze is mostly dead ends.
Filling those in, once, leaves each of their cells pointing the one way out. A route is then the way
out from each end, with a search between them only over what is left: the junctions of any loops.
"""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from re import finditer

from mazework.search.bestfirst import Search, a_star
from mazework.search.flatgrid import FlatGrid

_EAST, _WEST, _SOUTH, _NORTH = _SIDES = 1, 2, 4, 8
_ONE_OPEN_SIDE = b"[%b]" % bytes(_SIDES)
_OPPOSITE = {_EAST: _WEST, _WEST: _EAST, _SOUTH: _NORTH, _NORTH: _SOUTH}


def find_corridors(grid: FlatGrid, cuts_corners: bool) -> "Corridors | None":
    """None unless all corridors are one cell wide. If corners may be cut, the maze must also have
    no loops, and no corridors that touch diagonally."""
    # One big integer, with a byte for each cell, as in runs.py. A shift moves the whole map.
    free = int.from_bytes(grid.walls.translate(b"\1" + bytes(255)), "little")
    one_cell, one_row = 8, 8 * grid.stride
    east, west = free >> one_cell, free << one_cell
    south, north = free >> one_row, free << one_row
    south_east = south >> one_cell
    if free & east & south & south_east:
        return None
    if cuts_corners and (free ^ east) & (free ^ south) & ~(free ^ south_east):
        return None  # Two corridors touch at a corner.
    sides = east * _EAST | west * _WEST | south * _SOUTH | north * _NORTH
    sides &= free * sum(_SIDES)  # A wall has no open side.
    corridors = Corridors(bytearray(sides.to_bytes(len(grid.walls), "little")), grid)
    return None if cuts_corners and corridors.has_loops else corridors


class Corridors:
    def __init__(self, open_sides: bytearray, grid: FlatGrid) -> None:
        self._sides, self._stride = open_sides, grid.stride
        self._offsets = {_EAST: 1, _WEST: -1, _SOUTH: grid.stride, _NORTH: -grid.stride}
        self._way_out = [0] * len(open_sides)
        self._fill_dead_ends()
        self.has_loops = open_sides.count(0) < len(open_sides)
        self._links = cache(self._trace_links)

    def route(self, start: int, goal: int) -> list[int] | None:
        """Every cell of a shortest route, in straight steps."""
        out, back = self._out_from(start), self._out_from(goal)
        if out[-1] == back[-1]:
            while len(out) > 1 and len(back) > 1 and out[-2] == back[-2]:
                del out[-1], back[-1]
            return out + back[-2::-1]
        between = self._across_loops(out[-1], back[-1])
        return between and out + between + back[-2::-1]

    def _fill_dead_ends(self) -> None:
        sides, offsets, way_out = self._sides, self._offsets, self._way_out
        for dead_end in finditer(_ONE_OPEN_SIDE, bytes(sides)):
            here = dead_end.start()
            while (side := sides[here]) in offsets:
                there = way_out[here] = here + offsets[side]
                sides[here] = 0
                sides[there] ^= _OPPOSITE[side]
                here = there

    def _out_from(self, cell: int) -> list[int]:
        cells, way_out = [cell], self._way_out
        while cell := way_out[cell]:
            cells.append(cell)
        return cells

    def _trace_links(self, origin: int) -> list[list[int]]:
        """The cells of each corridor from `origin`, as far as the next junction."""
        links = []
        for side in (side for side in _SIDES if side & self._sides[origin]):
            cells = [origin + self._offsets[side]]
            while cells[-1] != origin:
                side = self._sides[cells[-1]] ^ _OPPOSITE[side]
                if side not in self._offsets:
                    break
                cells.append(cells[-1] + self._offsets[side])
            links.append(cells)
        return links

    def _across_loops(self, start: int, goal: int) -> list[int] | None:
        """The cells after `start`."""
        stride = self._stride
        goal_row, goal_col = divmod(goal, stride)
        # The goal may lie inside a corridor. From the ends of that one, links stop short at it.
        beside_goal = {start, *(link[-1] for link in self._links(goal))}

        def links_from(cell: int) -> list[list[int]]:
            links = self._links(cell)
            if cell not in beside_goal:
                return links
            return [link[: link.index(goal) + 1] if goal in link else link for link in links]

        def neighbours(cell: int) -> Iterator[tuple[int, int]]:
            return ((link[-1], len(link)) for link in links_from(cell))

        def estimate(cell: int) -> int:
            return abs(cell // stride - goal_row) + abs(cell % stride - goal_col)

        stops = Search(start, neighbours, a_star(estimate)).find(goal.__eq__)
        if stops is None:
            return None
        legs = (
            min((link for link in links_from(here) if link[-1] == there), key=len)
            for here, there in pairwise(stops)
        )
        return [cell for leg in legs for cell in leg]


def with_corners_cut(cells: list[int]) -> list[int]:
    """Each turn is left out, unless the one before it was."""
    kept, is_cut = cells[:1], False
    for before, here, after in zip(cells, cells[1:], cells[2:], strict=False):
        is_cut = not is_cut and here - before != after - here
        if not is_cut:
            kept.append(here)
    return [*kept, cells[-1]] if len(cells) > 1 else kept
