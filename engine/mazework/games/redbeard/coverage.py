"""What a sonar would cover, from every cell of a part of the sea at once."""

from collections.abc import Iterator
from itertools import accumulate, product
from typing import NamedTuple

from mazework.common.cells import Cell, Rows
from mazework.games.redbeard.view import ShipView


class Area(NamedTuple):
    rows: range
    columns: range

    @classmethod
    def of(cls, chart: Rows) -> "Area":
        return cls(range(len(chart)), range(len(chart[0])))

    @classmethod
    def around(cls, centre: Cell, reach: int, chart: Rows) -> "Area":
        (row, col), (rows, columns) = centre, cls.of(chart)
        return cls(
            rows[max(row - reach, 0) : row + reach + 1],
            columns[max(col - reach, 0) : col + reach + 1],
        )

    def cells(self) -> Iterator[Cell]:
        return product(self.rows, self.columns)


def within_range(view: ShipView, values: dict[Cell, float], area: Area) -> dict[Cell, float]:
    """For each cell of the area, the sum of the values that a sonar there would cover."""
    shape, (height, width) = view.sonar_shape, map(len, area)
    margin = shape[0] + 1
    padded = [[0.0] * (width + 2 * margin) for _ in range(height)]
    for (row, col), value in values.items():
        padded[row - area.rows.start][col - area.columns.start + margin] = value
    # With running totals, the sum of a stretch of a row is one subtraction.
    running = [list(accumulate(row)) for row in padded]
    table: list[float] = []
    for centre in range(height):
        sums = [0.0] * width
        for row in range(max(centre - len(shape) + 1, 0), min(centre + len(shape), height)):
            across = shape[abs(row - centre)]
            before, after = running[row][margin - across - 1 :], running[row][margin + across :]
            sums = [s + a - b for s, a, b in zip(sums, after, before, strict=False)]
        table += sums
    return dict(zip(area.cells(), table, strict=True))
