"""What stops Ecco in either game, and what a tap means."""

from collections.abc import Iterable

from mazework.common.cells import Cell, Rows, inside, tile_at
from mazework.common.errors import IllegalMove, InputError
from mazework.sea import messages
from mazework.sea.creatures import AIR, NAMES, ROCK, Creature

_BARRIERS = {ROCK: messages.ROCK, AIR: messages.AIR}


def barrier(rows: Rows, cell: Cell) -> IllegalMove | None:
    """The refusal for a cell that is not water."""
    if not inside(rows, cell):
        return IllegalMove(messages.EDGE_OF_SEA(), cell)
    tile = tile_at(rows, cell)
    return IllegalMove(_BARRIERS[tile](), cell) if tile in _BARRIERS else None


def check_clear_of(creatures: Iterable[Creature], ecco: Cell, tara: Cell) -> None:
    for name, cell in (("Ecco", ecco), ("Tara", tara)):
        for creature in creatures:
            if creature.threatens(cell):
                kind = NAMES[creature.tile]
                cause = messages.STARTS_IN_DANGER(name=name, creature=kind, cell=creature.cell)
                raise InputError(cause, cell=cell)


def straight_towards(here: Cell, there: Cell) -> list[str]:
    """Along the axis with further to go. A tap never steers, since finding a way is the puzzle."""
    down, across = there[0] - here[0], there[1] - here[1]
    if abs(across) >= abs(down):
        return ["E" if across > 0 else "W"] * abs(across)
    return ["S" if down > 0 else "N"] * abs(down)
