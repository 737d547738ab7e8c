"""How the ship sails, fires its sonar and plots."""

from collections.abc import Sequence
from dataclasses import replace

from mazework.common.cells import COMPASS, NOWHERE, Cell, filled, inside, put, step, tile_at
from mazework.common.errors import IllegalMove
from mazework.common.language import translatable
from mazework.core.game import Action
from mazework.games.redbeard import messages
from mazework.games.redbeard.chart import (
    ISLAND,
    SEA,
    SHIP,
    TREASURE,
    distance,
    path_cost,
    sonar_shape,
    spans,
)
from mazework.games.redbeard.paths import cheapest_route
from mazework.games.redbeard.view import PLOT, SEARCHED, SONAR, UNSEARCHED, ShipView
from mazework.games.redbeard.world import RANGE, SONARS, Sea
from mazework.level import Level

DIRECTIONS = tuple(COMPASS)
ACTIONS = (
    Action(SONAR, translatable("Sonar"), "Space"),
    # Translators: a button, which works out the cheapest route and sails it.
    Action(PLOT, translatable("Plot"), "P"),
)


def start(sea: Sea) -> ShipView:
    return ShipView(
        rows=sea.chart,
        position=sea.ship,
        limit=sea.limit,
        origin=sea.ship,
        sonars=sea.sonars,
        range=sea.range,
        sonar_shape=sonar_shape(sea.range, sea.chart),
        searched=put(filled(sea.chart, UNSEARCHED), sea.ship, SEARCHED),
        can_plot=sea.can_plot,
    )


def reveal(level: Level) -> ShipView:
    chart = tuple(row.replace(SHIP, SEA).replace(TREASURE, SEA) for row in level.rows)
    ship, treasure, reach = level.locate(SHIP), level.locate(TREASURE), level.get(RANGE) or 0
    return ShipView(
        rows=chart,
        position=ship,
        limit=None,
        origin=ship,
        sonars=level.get(SONARS) or 0,
        range=reach,
        sonar_shape=sonar_shape(reach, chart),
        searched=filled(chart, UNSEARCHED),
        treasure=None if treasure == NOWHERE else treasure,
    )


def refusal(view: ShipView, move: str) -> IllegalMove | None:
    if move == SONAR:
        return None if view.sonars else IllegalMove(messages.NO_SONARS())
    if move == PLOT and not view.can_plot:
        return IllegalMove(messages.PLOT_NOT_ALLOWED())
    if move == PLOT:
        return None if view.treasure else IllegalMove(messages.PLOT_BEFORE_HIT())
    ahead = step(view.position, move)
    if not inside(view.rows, ahead):
        return IllegalMove(messages.EDGE_OF_CHART(), ahead)
    if tile_at(view.rows, ahead) == ISLAND:
        return IllegalMove(messages.ISLAND(), ahead)
    return None


def advance(sea: Sea, view: ShipView, move: str) -> ShipView:
    if move == SONAR:
        return _fire_sonar(sea, view)
    if move == PLOT:
        return _plot(sea, view)
    ahead = step(view.position, move)
    if view.treasure is None and tile_at(view.searched, ahead) == UNSEARCHED:
        searched = put(view.searched, ahead, SEARCHED)
        view = replace(view, searched=searched, discoveries=view.discoveries + 1)
    return _sail(sea, view, [view.position, ahead])


def _sail(sea: Sea, view: ShipView, path: Sequence[Cell]) -> ShipView:
    view = replace(
        view,
        position=path[-1],
        steps=view.steps + len(path) - 1,
        cost=view.cost + path_cost(view.rows, path),
        entered=tuple(path[1:]),
    )
    if view.position == sea.treasure:
        return replace(view, treasure=sea.treasure, status="won", reason=messages.TREASURE_ABOARD())
    return view


def _fire_sonar(sea: Sea, view: ShipView) -> ShipView:
    rows = list(view.searched)
    for row, first, stop in spans(view.sonar_shape, view.position, view.rows):
        rows[row] = rows[row][:first] + SEARCHED * (stop - first) + rows[row][stop:]
    searched = tuple(rows)
    is_hit = distance(view.position, sea.treasure) <= view.range
    view = replace(
        view,
        sonars=view.sonars - 1,
        last_sonar=view.position,
        searched=searched,
        treasure=sea.treasure if is_hit else view.treasure,
        first_hit=view.first_hit or ((view.position, view.cost) if is_hit else None),
        steps_at_first_hit=view.steps_at_first_hit if view.first_hit else view.steps,
        entered=(),
        discoveries=view.discoveries + (view.treasure is None and searched != view.searched),
    )
    if view.sonars == 0 and view.treasure is None:
        return replace(view, status="lost", reason=messages.LAST_SONAR_MISSED())
    return view


def _plot(sea: Sea, view: ShipView) -> ShipView:
    route = cheapest_route(view.rows, view.position, sea.treasure)
    if route is None:
        return replace(view, entered=(), status="lost", reason=messages.NO_ROUTE())
    affordable = route if view.limit is None else route[: view.limit - view.steps + 1]
    return _sail(sea, replace(view, route=tuple(route)), affordable)
