"""One tick: Ecco and every creature move at once."""

from dataclasses import replace

from mazework.common.cells import STRAIGHT, Cell, step
from mazework.common.errors import IllegalMove
from mazework.common.language import translatable
from mazework.core.game import Action
from mazework.games.tide import messages
from mazework.games.tide.view import WAIT, TideView, at_tick, is_open
from mazework.sea import messages as sea_messages
from mazework.sea.creatures import NAMES
from mazework.sea.swimming import barrier, straight_towards

DIRECTIONS = tuple(STRAIGHT)
ACTIONS = (Action(WAIT, translatable("Wait"), "Space"),)


def target_of(cell: Cell, move: str) -> Cell:
    return cell if move == WAIT else step(cell, move)


def refusal(view: TideView, move: str) -> IllegalMove | None:
    if move == WAIT or is_open(view, ahead := step(view.position, move)):
        return None
    if refused := barrier(view.rows, ahead):
        return refused
    urchin = next(urchin for urchin in view.urchins if urchin.threatens(ahead))
    return IllegalMove(sea_messages.URCHIN(cell=urchin.cell), ahead, (urchin.first, urchin.last))


def catcher_of(view: TideView, move: str) -> int | None:
    here, there = view.position, target_of(view.position, move)
    return next((n for n, patrol in enumerate(view.patrols) if patrol.catches(here, there)), None)


def advance(opening: TideView, view: TideView, move: str) -> TideView:
    cell, catcher = target_of(view.position, move), catcher_of(view, move)
    after = replace(at_tick(view, view.steps + 1), position=cell, entered=(cell,))
    if catcher is not None:
        creature, origin, place = view.patrols[catcher]
        ending = messages.CAUGHT if place == cell else messages.CAUGHT_PASSING
        reason = ending(creature=NAMES[creature.tile], origin=origin, cell=place)
        return replace(after, status="lost", reason=reason, catcher=catcher)
    if cell == view.tara:
        return replace(after, status="won", reason=sea_messages.FOUND_TARA())
    return after


def travel(view: TideView, cell: Cell) -> list[str]:
    """A tap on Ecco waits. Any other swims straight and, after one step, stops short of a catch."""
    moves = straight_towards(view.position, cell) or [WAIT]
    for count, move in enumerate(moves):
        if refusal(view, move) or (view := advance(view, view, move)).status == "lost":
            return moves[: max(count, 1)]
    return moves
