"""The cat in words."""

from collections.abc import Sequence

from mazework.common.cells import Cell, Rows, put, tile_at
from mazework.common.language import sentences, t, translatable
from mazework.common.message import Message
from mazework.games.cat import messages
from mazework.games.cat.view import NO_PRINT, UNKNOWN, CatView, partner
from mazework.games.cat.world import EXIT, NOTATION

_NAMES = {**NOTATION.tiles, UNKNOWN: translatable("fog")}


def picture(view: CatView) -> Rows:
    underfoot = tile_at(view.rows, view.position)
    return (*put(view.rows, view.position, "@"), f"@ is on {underfoot}. {counters(view)}")


def original_output(view: CatView, path: Sequence[Cell] | None) -> str:
    return "SUCCESS" if view.status == "won" else "FAIL"


def name_cell(view: CatView, cell: Cell) -> str:
    tile = tile_at(view.rows, cell)
    # Translators: a noun, the teleport that has this letter.
    name = t("teleport {letter}", letter=tile) if tile not in _NAMES else t(_NAMES[tile])
    if tile_at(view.prints, cell) == NO_PRINT:
        return name
    # Translators: the name of any tile, and that the cat has been there.
    return t("{tile}, visited", tile=name)


def describe_move(before: CatView, view: CatView) -> str:
    tile = tile_at(view.rows, view.position)
    if view.eaten > before.eaten:
        return sentences(t("Ate the food."), counters(view))
    if tile in view.teleports:
        other_end = partner(view, view.position)
        return t("On teleport {letter}, which leads to {cell}.", letter=tile, cell=other_end)
    return t("The exit stays shut.") if tile == EXIT and view.status == "playing" else ""


def counters(view: CatView) -> Message:
    if view.food_left is None:
        return messages.FOOD_EATEN(eaten=view.eaten)
    return messages.FOOD_EATEN_AND_LEFT(eaten=view.eaten, left=view.food_left)


def remark(before: CatView, view: CatView) -> str:
    is_at_shut_exit = view.status == "playing" and tile_at(view.rows, view.position) == EXIT
    return t("The exit is shut: there is still food to find.") if is_at_shut_exit else ""
