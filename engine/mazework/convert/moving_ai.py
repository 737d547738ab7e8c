"""A Moving AI benchmark map, as a sea for Redbeard."""

import re
from collections.abc import Sequence

from mazework.common.cells import Cell, Rows, put
from mazework.common.errors import InputError
from mazework.convert import messages
from mazework.convert.mazes import locate
from mazework.games.redbeard.chart import ISLAND, SEA, SHIP, TREASURE, distance
from mazework.games.redbeard.world import NOTATION
from mazework.level import Level

_TILES = dict.fromkeys(".GS", SEA) | dict.fromkeys("@OTW", ISLAND)
_HEADER_LINES = 4


def from_moving_ai(lines: Sequence[str], start: str, goal: str) -> Level:
    """Its one sonar reaches the treasure, since the map is about the route."""
    lines = [line.strip() for line in lines if line.strip()]
    header, lines = " ".join(lines[:_HEADER_LINES]).lower(), lines[_HEADER_LINES:]
    stated = {key: int(value) for key, value in re.findall(r"(height|width) +(\d{1,9})", header)}
    height, width, widths = stated.get("height"), stated.get("width"), {*map(len, lines)}
    if len(lines) != height or widths != {width}:
        found = {"rows": len(lines), "columns": max(widths, default=0)}
        raise InputError(messages.WRONG_SIZE(height=height, width=width, **found))
    if unknown := set("".join(lines)) - _TILES.keys():
        raise InputError(messages.FOREIGN_TILE(tile=min(unknown), tiles=" ".join(_TILES)))
    rows = tuple(line.translate(str.maketrans(_TILES)) for line in lines)
    ship = locate(lines, rows, SEA, "start", start) if start else None
    treasure = locate(lines, rows, SEA, "goal", goal) if goal else None
    ship = ship or _farthest(rows, treasure)
    treasure = treasure or _farthest(rows, ship)
    if ship == treasure:
        raise InputError(messages.SAME_ENDS())
    settings = {"sonars": 1, "range": distance(ship, treasure)}
    return Level(NOTATION.name, put(put(rows, ship, SHIP), treasure, TREASURE), settings=settings)


def _farthest(rows: Rows, origin: Cell | None) -> Cell:
    """The cell that is most moves from the origin or, with none, an end of the largest sea."""
    width = len(rows[0]) + 1
    unseen = {
        row * width + col
        for row, text in enumerate(rows)
        for col, tile in enumerate(text)
        if tile == SEA
    }
    around = [down + across for down in (-width, 0, width) for across in (-1, 0, 1)]
    largest = [0]
    for first in [origin[0] * width + origin[1]] if origin else sorted(unseen):
        reached = [first] if first in unseen else []
        unseen.discard(first)
        for index in reached:
            found = [other for offset in around if (other := index + offset) in unseen]
            unseen.difference_update(found)
            reached += found
        largest = max(reached, largest, key=len)
    return divmod(largest[-1], width)
