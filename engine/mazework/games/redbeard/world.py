"""The sea as it really is: the chart, and where the treasure lies."""

from dataclasses import dataclass

from mazework.common.cells import Cell, Rows, find, put
from mazework.common.language import translatable
from mazework.core.game import Obstacles
from mazework.core.messages import OUT_OF_REACH
from mazework.games.redbeard.chart import ISLAND, ROUTE, SEA, SHALLOWS, SHIP, TREASURE
from mazework.games.redbeard.paths import cheapest_route
from mazework.level import Level, Notation, Setting

LIMIT = Setting("limit", translatable("Step limit"), default=None, least=1)
SONARS = Setting("sonars", translatable("Sonars"), default=5)
RANGE = Setting("range", translatable("Sonar range"), default=100)
CAN_PLOT = Setting("plot", translatable("Allow Plot"), default=True, is_flag=True)
NOTATION = Notation(
    name="redbeard",
    tiles={
        SEA: translatable("sea"),
        ISLAND: translatable("island"),
        SHIP: translatable("ship"),
        TREASURE: translatable("treasure"),
    },
    singles=SHIP + TREASURE,
    empty=SEA,
    obstacle=ISLAND,
    settings=(LIMIT, SONARS, RANGE, CAN_PLOT),
    aliases={ROUTE: SEA, "1": SEA},
    weights=SHALLOWS,
)


@dataclass(frozen=True)
class Sea:
    chart: Rows
    ship: Cell
    treasure: Cell
    sonars: int
    range: int
    limit: int | None
    can_plot: bool = True


def build(level: Level) -> Sea:
    NOTATION.check_singles(level.rows)
    ship, treasure = next(find(level.rows, SHIP)), next(find(level.rows, TREASURE))
    return Sea(
        chart=put(put(level.rows, ship, SEA), treasure, SEA),
        ship=ship,
        treasure=treasure,
        sonars=level.get(SONARS) or 0,
        range=level.get(RANGE) or 0,
        limit=level.get(LIMIT),
        can_plot=bool(level.get(CAN_PLOT)),
    )


def find_obstacles(sea: Sea) -> Obstacles:
    if cheapest_route(sea.chart, sea.ship, sea.treasure) is None:
        return Obstacles(OUT_OF_REACH(name="treasure", cell=sea.treasure), sea.treasure)
    return Obstacles()
