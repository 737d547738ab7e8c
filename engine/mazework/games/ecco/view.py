"""What Ecco knows, which is everything."""

from dataclasses import dataclass

from mazework.common.cells import Cell, Rows, inside, tile_at
from mazework.core.game import View
from mazework.sea.creatures import AIR, ROCK, SAFE, Creature

NOPATH = "NOPATH"


@dataclass(frozen=True, slots=True, kw_only=True)
class EccoView(View):
    tara: Cell
    creatures: tuple[Creature, ...]
    danger: Rows


def is_safe(view: EccoView, cell: Cell) -> bool:
    return (
        inside(view.rows, cell)
        and tile_at(view.rows, cell) not in (ROCK, AIR)
        and tile_at(view.danger, cell) == SAFE
    )
