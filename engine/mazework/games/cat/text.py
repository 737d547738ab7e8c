"""The cat in a terminal."""

from collections.abc import Sequence

from mazework.games.cat.view import CatView
from mazework.grid import Cell, Rows, put, tile_at


def picture(view: CatView) -> Rows:
    left = "" if view.food_left is None else f", {view.food_left} left"
    underfoot = tile_at(view.rows, view.position)
    return (
        *put(view.rows, view.position, "@"),
        f"@ is on {underfoot}. Food: {view.eaten} eaten{left}.",
    )


def answer(view: CatView, path: Sequence[Cell] | None) -> str:
    return "SUCCESS" if view.status == "won" else "FAIL"
