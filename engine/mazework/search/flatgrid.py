"""A map as one run of bytes with a wall all round, so that no step needs a bounds check."""

from collections.abc import Mapping, Sequence

from mazework.common.cells import Cell

FREE, BLOCKED = 0, 1


class FlatGrid:
    """A cell is one index into `walls`. East adds 1 to it, and south adds `stride`."""

    def __init__(self, rows: Sequence[str], blocked: str) -> None:
        self.height, self.width = len(rows), len(rows[0])
        self.stride = self.width + 2
        table = {ord(tile): BLOCKED if tile in blocked else FREE for tile in set().union(*rows)}
        edge = chr(BLOCKED) * (self.stride + 1)
        inner = (chr(BLOCKED) * 2).join(row.translate(table) for row in rows)
        self.walls = (edge + inner + edge).encode("ascii")

    def numbers(self, rows: Sequence[str], values: Mapping[str, float]) -> list[float]:
        """The value of the tile at each index, or 1 where it has none."""
        numbers: list[float] = [1] * len(self.walls)
        if not values:
            return numbers
        for row, tiles in enumerate(rows):
            first = self.index((row, 0))
            numbers[first : first + self.width] = [values.get(tile, 1) for tile in tiles]
        return numbers

    def index(self, cell: Cell) -> int:
        return (cell[0] + 1) * self.stride + cell[1] + 1

    def cell(self, index: int) -> Cell:
        row, col = divmod(index, self.stride)
        return row - 1, col - 1
