"""Views as the page is sent them."""

from dataclasses import fields
from typing import Any

from mazework.core.game import AnyGame, View

Json = dict[str, Any]


def view_json(game: AnyGame, view: View, known: View | None = None) -> Json:
    """The view, less whatever it shares with one that the page has already."""
    changed = {
        field.name: getattr(view, field.name)
        for field in fields(view)
        if known is None or getattr(view, field.name) is not getattr(known, field.name)
    }
    return {"game": game.name, "legal": game.legal_moves(view), **changed}
