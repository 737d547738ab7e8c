"""The ship in words."""

from collections.abc import Sequence

from mazework.common.cells import Cell, Rows, put, tile_at
from mazework.common.language import sentences, t, tn
from mazework.common.message import Message
from mazework.games.redbeard import messages
from mazework.games.redbeard.chart import ISLAND, ROUTE, SEA, SHIP, TREASURE
from mazework.games.redbeard.view import SEARCHED, ShipView


def plotted(chart: Rows, route: Sequence[Cell], treasure: Cell | None) -> Rows:
    """The chart with the ship at the head of the route."""
    tiles = [list(row) for row in chart]
    for row, col in route:
        tiles[row][col] = ROUTE
    rows = tuple("".join(row) for row in tiles)
    return put(put(rows, treasure, TREASURE) if treasure else rows, route[0], SHIP)


def picture(view: ShipView) -> Rows:
    chart = tuple(
        "".join("," if pair == (SEA, SEARCHED) else pair[0] for pair in zip(*rows, strict=True))
        for rows in zip(view.rows, view.searched, strict=True)
    )
    return (
        *plotted(chart, view.route or [view.position], view.treasure),
        f"Commas are searched water. Sonars: {view.sonars}, of range {view.range}.",
    )


def original_output(view: ShipView, path: Sequence[Cell] | None) -> str:
    """The plotted map, as far as it was sailed. Without PLOT, the path to the treasure."""
    sailed = view.route and view.route[: view.route.index(view.position) + 1]
    route = sailed or (path if view.status == "won" else None) or [view.position]
    return "\n".join(plotted(view.rows, route, view.treasure))


def name_cell(view: ShipView, cell: Cell) -> str:
    if cell == view.treasure:
        return t("treasure")
    tile = tile_at(view.rows, cell)
    if tile == ISLAND:
        return t("island")
    is_searched = tile_at(view.searched, cell) == SEARCHED
    if tile == SEA:
        return t("searched sea") if is_searched else t("sea")
    if is_searched:
        return t("searched shallows, {times} times the cost", times=tile)
    return t("shallows, {times} times the cost", times=tile)


def describe_move(before: ShipView, view: ShipView) -> str:
    if view.sonars < before.sonars:
        return counters(view)
    is_in_shallows = view.entered and tile_at(view.rows, view.position) != SEA
    return t("Shallows: that cost {cost}.", cost=view.cost - before.cost) if is_in_shallows else ""


def counters(view: ShipView) -> Message:
    left = messages.SONARS_LEFT(sonars=view.sonars, range=view.range, cost=view.cost)
    if view.treasure:
        return messages.TREASURE_AT(cell=view.treasure).with_advice(left)
    if view.last_sonar:
        return messages.NOTHING_FOUND(cell=view.last_sonar).with_advice(left)
    return left


def remark(before: ShipView, view: ShipView) -> str:
    if view.sonars == before.sonars:
        return ""
    if before.treasure:
        return t("That sonar was not needed: the treasure has been found. Sail to it.")
    if view.treasure:
        return t("A hit! The sonar has found the treasure.")
    left = tn("{count:,} sonar left.", "{count:,} sonars left.", view.sonars)
    return sentences(t("A miss: no treasure within range."), left)
