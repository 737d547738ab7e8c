"""The crossing in words, with enough in them to time it by ear."""

import json
from collections.abc import Sequence

from mazework.common.cells import (
    Cell,
    Rows,
    direction_between,
    direction_name,
    manhattan,
    put,
    tile_at,
)
from mazework.common.text import count
from mazework.games.tide.rules import catcher_of, target_of
from mazework.games.tide.view import Patrol, TideView, place_at
from mazework.sea.creatures import ECCO, NAMES, TILES

_MOST_PATROLS_NAMED = 4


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
            return f"{NAMES[patrol.creature.tile]}, {_heading(patrol)}"
    name = TILES[tile_at(view.rows, cell)]
    owners = [patrol for patrol in view.patrols if patrol.creature.threatens(cell)]
    if not owners:
        return name
    soonest = min(owners, key=lambda patrol: _ticks_until(view, patrol, cell))
    ticks = count(_ticks_until(view, soonest, cell), "tick")
    return f"{name}, a {NAMES[soonest.creature.tile]} comes in {ticks}"


def hazard(view: TideView, move: str) -> str:
    catcher = catcher_of(view, move)
    if catcher is None:
        return ""
    patrol = view.patrols[catcher]
    is_head_on = patrol.next_cell != target_of(view.position, move)
    return f"a {NAMES[patrol.creature.tile]} is " + (
        "coming at you" if is_head_on else "next there"
    )


def counters(view: TideView) -> str:
    nearest = sorted(view.patrols, key=lambda patrol: manhattan(patrol.cell, view.position))
    said = [f"Tara is at {view.tara}."]
    for patrol in nearest[:_MOST_PATROLS_NAMED]:
        tile, _, first, last = patrol.creature
        place = f"{NAMES[tile].capitalize()} at {patrol.cell}, {_heading(patrol)}"
        said.append(f"{place}, between {first} and {last}.")
    return " ".join(said)


def _heading(patrol: Patrol) -> str:
    if patrol.cell == patrol.next_cell:
        return "stuck"
    return f"heading {direction_name(direction_between(patrol.cell, patrol.next_cell))}"


def _ticks_until(view: TideView, patrol: Patrol, cell: Cell) -> int:
    """The cell must be in its lane."""
    ticks = 1
    while place_at(patrol.creature, view.steps + ticks) != cell:
        ticks += 1
    return ticks
