"""What the cat knows."""

from dataclasses import dataclass

from mazework.common.cells import Cell, Rows, tile_at
from mazework.core.game import View

TELEPORT = "TELEPORT"
UNKNOWN = "?"
NO_PRINT, FIRST_PRINT = " ", "*"


@dataclass(frozen=True, slots=True, kw_only=True)
class CatView(View):
    """`rows` has `?` where the cat has not seen. The outer wall is known from the rules."""

    prints: Rows  # In each cell stood on, the initial of the move that first entered it.
    teleports: dict[str, tuple[Cell, ...]]  # The ends seen so far, by letter.
    eaten: int = 0
    exit_shut: bool = False  # The exit has been tried since food was last eaten.
    food_left: int | None = None

    @property
    def door_shut(self) -> bool:
        """The released name of `exit_shut`."""
        return self.exit_shut


def partner(view: CatView, cell: Cell) -> Cell | None:
    """The other end of the teleport at `cell`, if it has been seen."""
    ends = view.teleports.get(tile_at(view.rows, cell), ())
    return next((end for end in ends if end != cell), None)
