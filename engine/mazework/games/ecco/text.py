"""Ecco in words."""

import json
from collections.abc import Sequence

from mazework.common.cells import Cell, Rows, put, tile_at
from mazework.common.language import t
from mazework.common.message import Message
from mazework.games.ecco.view import EccoView
from mazework.games.ecco.world import NOTATION
from mazework.sea import messages
from mazework.sea.creatures import ECCO


def picture(view: EccoView) -> Rows:
    return put(view.rows, view.position, ECCO)


def original_output(view: EccoView, path: Sequence[Cell] | None) -> str:
    """The path, as far as it got. `null` is only ever the claim that there is none."""
    return json.dumps(path)


def name_cell(view: EccoView, cell: Cell) -> str:
    return t(NOTATION.tiles[tile_at(view.rows, cell)])


def counters(view: EccoView) -> Message:
    return messages.TARA_AT(cell=view.tara)
