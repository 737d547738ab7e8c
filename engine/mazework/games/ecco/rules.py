"""How Ecco swims and wins."""

from dataclasses import replace

from mazework.common.cells import STRAIGHT, step
from mazework.common.errors import IllegalMove
from mazework.common.language import translatable
from mazework.core.game import Action
from mazework.games.ecco import messages
from mazework.games.ecco.paths import shortest_safe_path
from mazework.games.ecco.view import NOPATH, EccoView, is_safe
from mazework.games.ecco.world import Reef
from mazework.level import Level
from mazework.sea import messages as sea_messages
from mazework.sea.creatures import (
    ECCO,
    JELLYFISH,
    SEA,
    SHARK,
    TARA,
    URCHIN,
    danger_map,
    find_creatures,
)
from mazework.sea.swimming import barrier

DIRECTIONS = tuple(STRAIGHT)
# Translators: a button, which claims that no safe path exists.
ACTIONS = (Action(NOPATH, translatable("No path"), "N"),)
_THREATS = {SHARK: messages.SHARK, JELLYFISH: messages.JELLYFISH, URCHIN: sea_messages.URCHIN}


def start(reef: Reef) -> EccoView:
    return EccoView(
        rows=reef.rows,
        position=reef.ecco,
        limit=reef.limit,
        tara=reef.tara,
        creatures=reef.creatures,
        danger=reef.danger,
    )


def reveal(level: Level) -> EccoView:
    creatures = find_creatures(level.rows)
    return EccoView(
        rows=tuple(row.replace(ECCO, SEA) for row in level.rows),
        position=level.locate(ECCO),
        limit=None,
        tara=level.locate(TARA),
        creatures=creatures,
        danger=danger_map(level.rows, creatures),
    )


def refusal(view: EccoView, move: str) -> IllegalMove | None:
    if move == NOPATH or is_safe(view, ahead := step(view.position, move)):
        return None
    if refused := barrier(view.rows, ahead):
        return refused
    creature = next(creature for creature in view.creatures if creature.threatens(ahead))
    return IllegalMove(
        _THREATS[creature.tile](cell=creature.cell), ahead, (creature.first, creature.last)
    )


def advance(reef: Reef, view: EccoView, move: str) -> EccoView:
    if move == NOPATH:
        view = replace(view, entered=())
        if shortest_safe_path(view):
            return replace(view, status="lost", reason=messages.NO_PATH_WRONG())
        return replace(view, status="won", reason=messages.NO_PATH_RIGHT())
    cell = step(view.position, move)
    view = replace(view, position=cell, steps=view.steps + 1, cost=view.cost + 1, entered=(cell,))
    if cell == view.tara:
        return replace(view, status="won", reason=sea_messages.FOUND_TARA())
    return view
