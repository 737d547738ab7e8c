"""What the crew knows, and the ways through it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from mazework.errors import IllegalMove
from mazework.game import View
from mazework.games.redbeard.chart import ISLAND, cheapest_route
from mazework.grid import Cell, Rows, inside, point_between, tile_at

SONAR, PLOT = "SONAR", "PLOT"
UNSEARCHED, SEARCHED = "?", " "


@dataclass(frozen=True, slots=True, kw_only=True)
class ShipView(View):
    """`rows` is the chart: sea and islands alone."""

    harbour: Cell  # Where the boat began.
    sonars: int
    range: int
    sonar_shape: tuple[int, ...]
    searched: Rows  # `?` wherever no sonar has reached and the boat has not been.
    last_sonar: Cell | None = None
    treasure: Cell | None = None
    first_hit: tuple[Cell, int] | None = None  # Where the boat was, and the cost until then.
    route: tuple[Cell, ...] = ()  # The route that PLOT found, both ends included.


def moves_along(path: Sequence[Cell]) -> list[str]:
    return [point_between(a, b) for a, b in pairwise(path)]


def travel(view: ShipView, cell: Cell) -> list[str]:
    if not inside(view.rows, cell):
        raise IllegalMove("That is off the chart.", cell)
    if tile_at(view.rows, cell) == ISLAND:
        raise IllegalMove("That is an island.", cell)
    route = cheapest_route(view.rows, view.position, cell)
    if route is None:
        raise IllegalMove("No water leads there.", cell)
    return moves_along(route)
