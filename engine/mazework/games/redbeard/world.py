"""The sea as it really is: the chart, and where the treasure lies."""

from dataclasses import dataclass

from mazework.game import Survey
from mazework.games.redbeard.chart import BOAT, ISLAND, ROUTE, SEA, TREASURE, cheapest_route
from mazework.grid import Cell, Rows, find, put
from mazework.level import Level, Notation, Setting

LIMIT = Setting("limit", default=None, least=1)
SONARS = Setting("sonars", default=5)
RANGE = Setting("range", default=100)
NOTATION = Notation(
    name="redbeard",
    tiles={SEA: "sea", ISLAND: "island", BOAT: "boat", TREASURE: "treasure"},
    singles=BOAT + TREASURE,
    empty=SEA,
    obstacle=ISLAND,
    settings=(LIMIT, SONARS, RANGE),
    aliases={ROUTE: SEA},
)


@dataclass(frozen=True)
class Sea:
    chart: Rows
    boat: Cell
    treasure: Cell
    sonars: int
    range: int
    limit: int | None


def build(level: Level) -> Sea:
    NOTATION.check_singles(level.rows)
    boat, treasure = next(find(level.rows, BOAT)), next(find(level.rows, TREASURE))
    return Sea(
        chart=put(put(level.rows, boat, SEA), treasure, SEA),
        boat=boat,
        treasure=treasure,
        sonars=level.get(SONARS) or 0,
        range=level.get(RANGE) or 0,
        limit=level.get(LIMIT),
    )


def survey(sea: Sea) -> Survey:
    if cheapest_route(sea.chart, sea.boat, sea.treasure) is None:
        return Survey(f"the treasure at {sea.treasure} is out of reach", sea.treasure)
    return Survey()
