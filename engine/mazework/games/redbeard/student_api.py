"""The ship as a student's program has it. It has no PLOT: the route is the exercise."""

from mazework.common.cells import NOWHERE, Cell, put
from mazework.common.message import Message
from mazework.core.exercise import Exercise
from mazework.games.redbeard import messages
from mazework.games.redbeard.chart import SHIP, distance, has_shallows, path_cost
from mazework.games.redbeard.paths import cheapest_route, shortest_route
from mazework.games.redbeard.view import PLOT, SONAR, ShipView
from mazework.student.player import Channel, Player


class Ship(Player):
    def __init__(self, channel: Channel, height: int, width: int, limit: int, reach: int) -> None:
        self.chart = [channel.read() for _ in range(height)]
        self.range = reach
        super().__init__(channel, height, width, limit)

    @property
    def sonars(self) -> int:
        return int(self._fields[0])

    def sonar(self) -> Cell | None:
        self.move(SONAR)
        found = int(self._fields[1]), int(self._fields[2])
        return None if found == NOWHERE else found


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
    function="solve",
    argument="ship",
    reference=(
        ("solve(ship)", "Your function. After the first hit, sail a cheapest route to it."),
        ("ship.sonar()", "The treasure's (row, col), or None. A miss with the last one loses."),
        ("ship.move(word)", "N, NE, E and so on: 10 straight, 14 diagonal. May raise IllegalMove."),
        ("ship.chart", "Rows of . (sea), + (island) and B (where you began)."),
        ("2 to 9", "Shallows: the step into one costs that many times as much."),
        ("ship.position", "(row, col)."),
        ("ship.sonars, ship.range", "Sonars left, and their range, as a cost of sailing."),
        ("ship.steps, ship.limit", "Steps taken, and allowed (or None)."),
    ),
    briefing=lambda view: [str(view.range), *put(view.rows, view.origin, SHIP)],
    report=_report,
    run_student=lambda solve, channel, numbers: solve(Ship(channel, *numbers)),
    withheld_moves=(PLOT,),
    detour=_detour,
    model_path=lambda opening, view: _from_first_hit(view),
)
