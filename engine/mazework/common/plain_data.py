"""Plain data as one word of the line protocol: `=` and then JSON, with no spaces.

A tuple is an array. Any other kind is an object that names its type: `{"set": [1, 2]}`.

Plain data is None, a number, a string, bytes, a tuple or a frozenset, of any class, and any other
collection whose class is from the standard library. A named tuple keeps its fields.
"""

import json
import sys
from collections import deque, namedtuple
from collections.abc import Callable, Collection, Mapping, Set
from functools import lru_cache, partial
from importlib import import_module
from typing import Any

_named_tuple: Any = lru_cache(maxsize=64)(partial(namedtuple, rename=True))
_TYPES: dict[str, Callable[[Any], Any]] = {
    "list": list,
    "set": set,
    "frozenset": frozenset,
    "deque": deque,
    "dict": dict,
    "named": lambda parts: _named_tuple(*parts[:2])(*parts[2]),
    "bytes": bytes.fromhex,
    "complex": complex,
    # These modules are slow to load, and seldom needed.
    "Decimal": lambda text: import_module("decimal").Decimal(text),
    "Fraction": lambda text: import_module("fractions").Fraction(*map(int, text.split("/"))),
}
_ENCODER = json.JSONEncoder(separators=(",", ":"))
_DECODER = json.JSONDecoder()
_SIMPLE = (str, int, float, type(None))


def _refuse(value: Any) -> Any:
    raise TypeError(f"{type(value).__name__} is not plain data")


def to_word(value: Any, encode_object: Callable[[Any], Any] = _refuse) -> str:
    """`encode_object` gives JSON to stand for anything that is not plain."""

    if type(value) is tuple and all(type(each) is int for each in value):  # The commonest state.
        return f"=[{','.join(map(str, value))}]"

    def encode(each: Any) -> Any:
        if isinstance(each, tuple):
            items = [item if type(item) is int else encode(item) for item in each]
            fields = getattr(each, "_fields", None)
            return {"named": [type(each).__name__, fields, items]} if fields else items
        if isinstance(each, _SIMPLE):
            return each
        if isinstance(each, bytes | bytearray):
            return {"bytes": each.hex()}
        kind = type(each)
        is_standard = kind.__module__.partition(".")[0] in sys.stdlib_module_names
        if isinstance(each, frozenset) or (is_standard and isinstance(each, Set)):
            name = "frozenset" if isinstance(each, frozenset) else "set"
            return {name: sorted(map(encode, each), key=repr)}  # So equal sets have one word.
        if is_standard and isinstance(each, Mapping):
            return {"dict": encode(tuple(each.items()))}
        if is_standard and isinstance(each, Collection):
            return {"deque" if isinstance(each, deque) else "list": encode(tuple(each))}
        if is_standard and kind.__name__ in ("complex", "Decimal", "Fraction"):
            return {kind.__name__: str(each)}
        return {"object": encode_object(each)}

    return "=" + _ENCODER.encode(encode(value)).replace(" ", "\\u0020")


def from_word(word: str, decode_object: Callable[[Any], Any] = _refuse) -> Any:
    """Raises ValueError or TypeError for a word that `to_word` did not make."""

    def decode(each: Any) -> Any:
        if type(each) is list:
            return tuple([item if type(item) is int else decode(item) for item in each])
        if type(each) is not dict:
            return each
        [(kind, content)] = each.items()
        if kind == "object":
            return decode_object(content)
        try:
            return _TYPES[kind](decode(content))
        except (LookupError, AttributeError, ArithmeticError):
            raise ValueError(f"that is no {kind}") from None

    return decode(_DECODER.raw_decode(word, 1)[0])
