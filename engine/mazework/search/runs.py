"""Straight runs for jump-point search: from a cell, how far a run goes before it must stop.

A run stops at an obstacle, or at a *jump point*: a cell where an obstacle beside the run ends, so
that a cheapest route might turn there. Both depend on the map alone. So they are marked once, in a
copy of the map for each direction, and a run is then a single `bytes.find` for the next mark.
"""

from mazework.search.flatgrid import FlatGrid

STOP = 1


class Stops:
    """For each direction, one byte a cell: STOP wherever a run in that direction must stop.

    `bytes.find` can only search along a row. So `south` and `north` are for the transposed map,
    whose rows are our columns. There, the cell (row, col) has the index `col * height + row`.
    """

    def __init__(self, grid: FlatGrid, cuts_corners: bool) -> None:
        self.height = grid.height + 2  # With the wall around the map.
        transposed = b"".join(grid.walls[col :: grid.stride] for col in range(grid.stride))
        self.east, self.west = _mark_stops(grid.walls, grid.stride, cuts_corners)
        self.south, self.north = _mark_stops(transposed, self.height, cuts_corners)


def _mark_stops(walls: bytes, stride: int, cuts_corners: bool) -> tuple[bytes, bytes]:
    """The stops for runs along the rows: going forwards, and going backwards.

    The map is handled as one big integer with a byte for each cell, so that one operator acts on
    all cells at once. Shifting it by 8 bits lines each cell up with the next in its row.
    """
    one_cell, one_row = 8, 8 * stride
    every_cell = int.from_bytes(bytes([STOP]) * len(walls), "little")
    blocked = int.from_bytes(walls, "little")
    free = blocked ^ every_cell

    if cuts_corners:
        # A route can slip diagonally round an obstacle's last cell, so stop level with that cell.
        forward_ends = blocked & (free >> one_cell)
        backward_ends = blocked & (free << one_cell)
    else:
        # A route must clear the corner first, so stop level with the free cell after the obstacle.
        forward_ends = free & (blocked << one_cell)
        backward_ends = free & (blocked >> one_cell)

    def stops_beside(ends: int) -> bytes:
        """An obstacle's end stops the runs in the row above it and in the row below it."""
        stops = blocked | (ends << one_row) | (ends >> one_row)
        return (stops & every_cell).to_bytes(len(walls), "little")

    return stops_beside(forward_ends), stops_beside(backward_ends)
