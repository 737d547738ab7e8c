"""What Ecco knows, which is everything, and where the creatures are at any tick."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from mazework.common.cells import Cell, Rows, inside, tile_at
from mazework.core.game import View
from mazework.sea.creatures import AIR, ROCK, SAFE, Creature

WAIT = "WAIT"


class Patrol(NamedTuple):
    """A shark or a jellyfish, at one tick."""

    creature: Creature  # As the level has it.
    cell: Cell
    next_cell: Cell

    def catches(self, here: Cell, there: Cell) -> bool:
        """Whether it catches Ecco on the next tick, if he goes from `here` to `there`."""
        return self.next_cell == there or (self.cell, self.next_cell) == (there, here)


@dataclass(frozen=True, slots=True, kw_only=True)
class TideView(View):
    """A step is a tick. The rows have no shark or jellyfish in them, since those move."""

    tara: Cell
    patrols: tuple[Patrol, ...]
    urchins: tuple[Creature, ...]
    spines: Rows  # An urchin's tile in each cell that one closes, and otherwise a space.
    catcher: int | None = None  # Which of the patrols has caught Ecco.


def place_at(creature: Creature, tick: int) -> Cell:
    """It sets off east or south, and goes to and fro along its lane without a pause."""
    (top, left), (bottom, right) = creature.first, creature.last
    length = bottom - top + right - left
    if not length:
        return creature.cell
    swum = (creature.cell[0] - top + creature.cell[1] - left + tick) % (2 * length)
    along = min(swum, 2 * length - swum)
    return (top + along, left) if left == right else (top, left + along)


def patrol_at(creature: Creature, tick: int) -> Patrol:
    return Patrol(creature, place_at(creature, tick), place_at(creature, tick + 1))


def at_tick(view: TideView, tick: int) -> TideView:
    patrols = tuple(patrol_at(patrol.creature, tick) for patrol in view.patrols)
    return replace(view, steps=tick, cost=tick, patrols=patrols)


def is_open(view: TideView, cell: Cell) -> bool:
    return (
        inside(view.rows, cell)
        and tile_at(view.rows, cell) not in (ROCK, AIR)
        and tile_at(view.spines, cell) == SAFE
    )
