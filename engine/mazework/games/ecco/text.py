"""Ecco in a terminal."""

import json
from collections.abc import Sequence

from mazework.games.ecco.creatures import ECCO
from mazework.games.ecco.view import EccoView
from mazework.grid import Cell, Rows, put


def picture(view: EccoView) -> Rows:
    return put(view.rows, view.position, ECCO)


def answer(view: EccoView, path: Sequence[Cell] | None) -> str:
    """The path, as far as it got. `null` is only ever the claim that there is none."""
    return json.dumps(path)
