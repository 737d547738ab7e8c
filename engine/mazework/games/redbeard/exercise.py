"""What the judge tells a program that plays the ship."""

from mazework.common.cells import NOWHERE, Cell, put
from mazework.common.message import Message
from mazework.core.exercise import Exercise
from mazework.games.redbeard import messages
from mazework.games.redbeard.chart import SHIP, distance, has_shallows, path_cost
from mazework.games.redbeard.paths import cheapest_route, shortest_route
from mazework.games.redbeard.view import PLOT, ShipView
from mazework.student.ship import INTERFACE


def _report(view: ShipView) -> list[object]:
    """The treasure's cell, where it is known and in range: what a sonar here says."""
    is_in_range = view.treasure and distance(view.position, view.treasure) <= view.range
    return [view.sonars, *((is_in_range and view.treasure) or NOWHERE)]


def _from_first_hit(view: ShipView) -> list[Cell] | None:
    if view.first_hit is None or view.treasure is None:
        return None
    return cheapest_route(view.rows, view.first_hit[0], view.treasure)


def _detour(view: ShipView) -> Message | None:
    if view.first_hit is None:
        return None
    origin, cost_before = view.first_hit
    route = _from_first_hit(view) or []
    cheapest, sailed = path_cost(view.rows, route), view.cost - cost_before
    if sailed == cheapest:
        return None
    reason = messages.DETOUR(origin=origin, cost=sailed, cheapest=cheapest)
    shortest = shortest_route(view.rows, origin, view.position.__eq__) or []
    if len(shortest) - 1 == view.steps - view.steps_at_first_hit < len(route) - 1:
        reason = reason.with_advice(messages.STEPS_COUNTED())
    return reason.with_advice(messages.SHALLOWS_COST_MORE()) if has_shallows(view.rows) else reason


EXERCISE: Exercise[ShipView] = Exercise(
    interface=INTERFACE,
    briefing=lambda view: [str(view.range), *put(view.rows, view.origin, SHIP)],
    report=_report,
    withheld_moves=(PLOT,),
    detour=_detour,
    solution_path=lambda opening, view: _from_first_hit(view),
)
