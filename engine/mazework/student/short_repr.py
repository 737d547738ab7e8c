"""A value in a few characters. This runs at every move, so it must be quick for any value."""

from collections import deque
from typing import Any

MAX_CHARACTERS = 70
_MIN_ROOM = 10  # For an item of a collection.
_BRACKETS: dict[type, str] = {tuple: "()", list: "[]", deque: "[]", set: "{}", dict: "{}"}
_COLLECTIONS = (*_BRACKETS, frozenset)


def short_repr(value: Any, room: int = MAX_CHARACTERS) -> str:
    """Like a repr, of about `room` characters at most."""
    kind = type(value)
    if kind is str:
        return repr(value) if len(value) <= room else repr(value[:room]) + "…"
    if kind is tuple and len(value) == 2 and _is_small(value[0]) and _is_small(value[1]):
        return repr(value)
    if kind is not int and isinstance(value, _COLLECTIONS):
        return _short_items(value, room)
    if kind.__module__ == "solver":  # A student's own repr may be slow, or have side effects.
        return kind.__name__ + _short_items(getattr(value, "__dict__", {}), room // 2)
    try:
        return repr(value)[:MAX_CHARACTERS]
    except Exception:
        return f"<{kind.__name__}>"


def _is_small(value: Any) -> bool:
    return abs(value) < 10**9 if type(value) is int else type(value) is str and len(value) < 9


def _short_items(items: Any, room: int) -> str:
    brackets = _BRACKETS.get(type(items)) or ("()" if isinstance(items, tuple) else "{}")
    is_dict = isinstance(items, dict)
    # The first item of a dict inside another collection would say little, and take all the room.
    if items and room < (MAX_CHARACTERS // 2 if is_dict else _MIN_ROOM):
        return "…".join(brackets)
    shown = []
    for item in items:
        if room < _MIN_ROOM:
            shown.append(f"… len={len(items)}")  # It is data in a message, so it has no words.
            break
        text = short_repr(item, room // 2)
        if is_dict:
            text += ": " + short_repr(items[item], room // 3)
        shown.append(text)
        room -= len(text) + 8
    return brackets[0] + ", ".join(shown) + brackets[1]
