"""What the ship's crew knows."""

from dataclasses import dataclass

from mazework.common.cells import Cell, Rows
from mazework.core.game import View

SONAR, PLOT = "SONAR", "PLOT"
UNSEARCHED, SEARCHED = "?", " "


@dataclass(frozen=True, slots=True, kw_only=True)
class ShipView(View):
    """`rows` is the chart: sea, shallows and islands alone."""

    origin: Cell  # Where the ship began.
    sonars: int
    range: int
    sonar_shape: tuple[int, ...]
    searched: Rows  # `?` wherever no sonar has reached and the ship has not been.
    can_plot: bool = True  # If not, finding the route is the puzzle.
    last_sonar: Cell | None = None
    treasure: Cell | None = None
    first_hit: tuple[Cell, int] | None = None  # Where the ship was, and the cost until then.
    steps_at_first_hit: int = 0
    route: tuple[Cell, ...] = ()  # The route that PLOT found, both ends included.

    @property
    def harbour(self) -> Cell:
        """The released name of `origin`."""
        return self.origin
