"""The ship as a student's program has it. It has no PLOT: the route is the exercise."""

from mazework.common.cells import NOWHERE, Cell
from mazework.common.language import translatable
from mazework.student.interface import Channel, Interface, Player


class Ship(Player):
    def __init__(self, channel: Channel, height: int, width: int, limit: int, reach: int) -> None:
        self.chart = [channel.read() for _ in range(height)]
        self.range = reach
        super().__init__(channel, height, width, limit)

    @property
    def sonars(self) -> int:
        return int(self._fields[0])

    def sonar(self) -> Cell | None:
        self.move("SONAR")
        found = int(self._fields[1]), int(self._fields[2])
        return None if found == NOWHERE else found


INTERFACE = Interface(
    function="solve",
    argument="ship",
    reference=(
        (
            "solve(ship)",
            translatable("Your function. After the first hit, sail a cheapest route to it."),
        ),
        (
            "ship.sonar()",
            translatable("The treasure's (row, col), or None. A miss with the last one loses."),
        ),
        (
            "ship.move(word)",
            translatable("N, NE, E and so on: 10 straight, 14 diagonal. May raise IllegalMove."),
        ),
        ("ship.chart", translatable("Rows of . (sea), + (island) and B (where you began).")),
        ("2-9", translatable("Shallows: the step into one costs that many times as much.")),
        ("ship.position", translatable("(row, col).")),
        (
            "ship.sonars, ship.range",
            translatable("Sonars left, and their range, as a cost of sailing."),
        ),
        ("ship.steps, ship.limit", translatable("Steps taken, and allowed (or None).")),
    ),
    run_student=lambda solve, channel, numbers: solve(Ship(channel, *numbers)),
)
