"""Plain data as one word of the line protocol: `=` and then JSON, with no spaces.

A tuple is an array. Any other collection is an object that names its type: `{"set": [1, 2]}`.
"""

import json
from collections import deque
from collections.abc import Callable, Collection, Mapping, Set
from typing import Any

_TYPES: dict[str, Any] = {"frozenset": frozenset, "set": set, "deque": deque, "dict": dict}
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
            return [item if type(item) is int else encode(item) for item in each]
        if isinstance(each, _SIMPLE):
            return each
        if isinstance(each, Set):  # Sorted, so that equal sets have one word.
            kind = "frozenset" if isinstance(each, frozenset) else "set"
            return {kind: sorted(map(encode, each), key=repr)}
        if isinstance(each, Mapping):
            return {"dict": encode(tuple(each.items()))}
        if isinstance(each, Collection):
            return {"deque" if isinstance(each, deque) else "list": encode(tuple(each))}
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
        return _TYPES.get(kind, list)(decode(content))

    return decode(_DECODER.raw_decode(word, 1)[0])
