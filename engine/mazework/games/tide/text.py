"""The crossing in words, with enough in them to time it by ear."""

import json
from collections.abc import Sequence

from mazework.common.cells import Cell, Rows, direction_between, manhattan, put, tile_at
from mazework.common.language import t, tn, translatable
from mazework.common.message import Message
from mazework.games.tide import messages
from mazework.games.tide.rules import catcher_of, target_of
from mazework.games.tide.view import Patrol, TideView, place_at
from mazework.sea.creatures import ECCO, JELLYFISH, SHARK, TILES
from mazework.sea.messages import TARA_AT

_MAX_PATROLS_NAMED = 4


# By the creature and its heading.
_PATROL_NAMES = {
    (SHARK, "E"): translatable("shark, heading east"),
    (SHARK, "W"): translatable("shark, heading west"),
    (SHARK, ""): translatable("shark, stuck"),
    (JELLYFISH, "N"): translatable("jellyfish, heading north"),
    (JELLYFISH, "S"): translatable("jellyfish, heading south"),
    (JELLYFISH, ""): translatable("jellyfish, stuck"),
}


def picture(view: TideView) -> Rows:
    rows = view.rows
    for creature, cell, _ in view.patrols:
        rows = put(rows, cell, creature.tile)
    return put(rows, view.position, ECCO)


def original_output(view: TideView, path: Sequence[Cell] | None) -> str:
    """The path, as far as it got, or `null` if it never set out."""
    return json.dumps(path if view.steps else None)


def name_cell(view: TideView, cell: Cell) -> str:
    for patrol in view.patrols:
        if patrol.cell == cell:
            return t(_PATROL_NAMES[_kind_of(patrol)])
    name = t(TILES[tile_at(view.rows, cell)])
    owners = [patrol for patrol in view.patrols if patrol.creature.threatens(cell)]
    if not owners:
        return name
    soonest = min(owners, key=lambda patrol: _ticks_until(view, patrol, cell))
    ticks = _ticks_until(view, soonest, cell)
    if soonest.creature.tile == SHARK:
        return tn(
            "{tile}, a shark comes in {count:,} tick",
            "{tile}, a shark comes in {count:,} ticks",
            ticks,
            tile=name,
        )
    return tn(
        "{tile}, a jellyfish comes in {count:,} tick",
        "{tile}, a jellyfish comes in {count:,} ticks",
        ticks,
        tile=name,
    )


def hazard(view: TideView, move: str) -> str:
    catcher = catcher_of(view, move)
    if catcher is None:
        return ""
    patrol = view.patrols[catcher]
    is_head_on = patrol.next_cell != target_of(view.position, move)
    if patrol.creature.tile == SHARK:
        return t("a shark is coming at you") if is_head_on else t("a shark is next there")
    return t("a jellyfish is coming at you") if is_head_on else t("a jellyfish is next there")


def counters(view: TideView) -> Message:
    nearest = sorted(view.patrols, key=lambda patrol: manhattan(patrol.cell, view.position))
    said = TARA_AT(cell=view.tara)
    for patrol in nearest[:_MAX_PATROLS_NAMED]:
        _, _, first, last = patrol.creature
        kind = " ".join(_kind_of(patrol)).strip()
        said = said.with_advice(
            messages.PATROL(kind=kind, cell=patrol.cell, first=first, last=last)
        )
    return said


def _kind_of(patrol: Patrol) -> tuple[str, str]:
    is_stuck = patrol.cell == patrol.next_cell
    heading = "" if is_stuck else direction_between(patrol.cell, patrol.next_cell)
    return patrol.creature.tile, heading


def _ticks_until(view: TideView, patrol: Patrol, cell: Cell) -> int:
    """The cell must be in its lane."""
    ticks = 1
    while place_at(patrol.creature, view.steps + ticks) != cell:
        ticks += 1
    return ticks
