"""The ship in a terminal."""

from collections.abc import Sequence

from mazework.games.redbeard.chart import BOAT, ROUTE, SEA, TREASURE
from mazework.games.redbeard.view import SEARCHED, ShipView
from mazework.grid import Cell, Rows, put


def plotted(chart: Rows, route: Sequence[Cell], treasure: Cell | None) -> Rows:
    """The chart with the boat at the head of the route."""
    tiles = [list(row) for row in chart]
    for row, col in route:
        tiles[row][col] = ROUTE
    rows = tuple("".join(row) for row in tiles)
    return put(put(rows, treasure, TREASURE) if treasure else rows, route[0], BOAT)


def picture(view: ShipView) -> Rows:
    chart = tuple(
        "".join("," if pair == (SEA, SEARCHED) else pair[0] for pair in zip(*rows, strict=True))
        for rows in zip(view.rows, view.searched, strict=True)
    )
    return (
        *plotted(chart, view.route or [view.position], view.treasure),
        f"Commas are searched water. Sonars: {view.sonars}, of range {view.range}.",
    )


def answer(view: ShipView, path: Sequence[Cell] | None) -> str:
    """The plotted map, as far as it was sailed. With no plot, the way to a chance find."""
    sailed = view.route and view.route[: view.route.index(view.position) + 1]
    route = sailed or (path if view.status == "won" else None) or [view.position]
    return "\n".join(plotted(view.rows, route, view.treasure))
