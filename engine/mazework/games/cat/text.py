"""The cat in words."""

from collections.abc import Sequence

from mazework.common.cells import Cell, Rows, put, tile_at
from mazework.games.cat.view import NO_PRINT, UNKNOWN, CatView, partner
from mazework.games.cat.world import EXIT, NOTATION

_NAMES = {**NOTATION.tiles, UNKNOWN: "fog"}


def picture(view: CatView) -> Rows:
    underfoot = tile_at(view.rows, view.position)
    return (*put(view.rows, view.position, "@"), f"@ is on {underfoot}. {counters(view)}")


def original_output(view: CatView, path: Sequence[Cell] | None) -> str:
    return "SUCCESS" if view.status == "won" else "FAIL"


def name_cell(view: CatView, cell: Cell) -> str:
    tile = tile_at(view.rows, cell)
    been = "" if tile_at(view.prints, cell) == NO_PRINT else ", visited"
    return _NAMES.get(tile, f"teleport {tile}") + been


def describe_move(before: CatView, view: CatView) -> str:
    tile = tile_at(view.rows, view.position)
    if view.eaten > before.eaten:
        return f"Ate the food. {counters(view)}"
    if tile in view.teleports:
        return f"On teleport {tile}, which leads to {partner(view, view.position)}."
    return "The exit stays shut." if tile == EXIT and view.status == "playing" else ""


def counters(view: CatView) -> str:
    left = "" if view.food_left is None else f", {view.food_left} left"
    return f"{view.eaten} food eaten{left}."


def remark(before: CatView, view: CatView) -> str:
    is_at_shut_exit = view.status == "playing" and tile_at(view.rows, view.position) == EXIT
    return "The exit is shut: there is still food to find." if is_at_shut_exit else ""
