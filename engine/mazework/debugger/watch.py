"""Stands between a program and the calls and assignments that change a collection."""

from collections import deque
from functools import partial
from types import BuiltinMethodType, FunctionType, MethodType
from typing import Any

from mazework.debugger.values import DELETE, INSERT, SET, Values, is_students

_CHANGING_METHODS = {
    "append",
    "appendleft",
    "extend",
    "extendleft",
    "insert",
    "pop",
    "popleft",
    "popitem",
    "remove",
    "clear",
    "sort",
    "reverse",
    "rotate",
    "add",
    "discard",
    "update",
    "setdefault",
    "difference_update",
    "intersection_update",
    "symmetric_difference_update",
    "move_to_end",
    "subtract",
    "put",
    "put_nowait",
    "get_nowait",
    "__setitem__",
    "__delitem__",
}
_HEAP_MODULES = ("heapq", "_heapq")
_CHANGING_MODULES = (*_HEAP_MODULES, "bisect", "_bisect", "random")
_FAST = (list, deque, set, dict)


def watched_call(values: Values, function: Any) -> Any:
    """The function itself, or one that also notes what it changed."""
    kind = type(function)
    if kind is not BuiltinMethodType and kind is not MethodType and kind is not FunctionType:
        return function
    module = function.__module__
    if is_students(module):
        return function  # Its own statements are watched.
    if module in _CHANGING_MODULES or function is setattr:
        return partial(_call_function, values, function)
    name = function.__name__
    if (name in _CHANGING_METHODS or module == "queue") and kind is not FunctionType:
        return partial(_call_method, values, function)
    return function


def _call_function(values: Values, function: Any, /, *arguments: Any, **options: Any) -> Any:
    result = function(*arguments, **options)
    if arguments:
        values.compare(arguments[0])
        if function.__module__ in _HEAP_MODULES and function.__name__.startswith("heap"):
            values.mark_heap(arguments[0])
    return result


def _call_method(values: Values, method: Any, /, *arguments: Any, **options: Any) -> Any:
    result = method(*arguments, **options)
    owner, name = method.__self__, method.__name__
    if id(owner) not in values.known:
        return result
    is_sequence = isinstance(owner, list | deque)
    if type(owner) not in _FAST and not hasattr(owner, "default_factory"):
        values.compare(owner.queue if method.__module__ == "queue" else owner)
    elif is_sequence and name == "append":
        values.put_at(owner, INSERT, -1)
    elif is_sequence and name == "pop":
        values.put_at(owner, DELETE, arguments[0] if arguments else -1)
    elif is_sequence and name == "popleft":
        values.put_at(owner, DELETE, 0)
    elif name == "add":
        values.put(owner, arguments[0])
    elif name == "setdefault":
        values.put(owner, arguments[0], result)
    elif not is_sequence and name in ("remove", "discard", "pop"):
        values.remove(owner, arguments[0] if arguments else result)
    else:
        values.compare(owner)
    return result


class WatchedItems:
    """Takes a collection's place on the left of an assignment, or after `del`."""

    __slots__ = ("_collection", "_values", "_was_read")

    def __init__(self, values: Values, collection: Any) -> None:
        self._values, self._collection, self._was_read = values, collection, False

    def __getitem__(self, key: Any) -> Any:
        self._was_read = True  # By `+=`, which may change the item in place.
        return self._collection[key]

    def __setitem__(self, key: Any, item: Any) -> None:
        values, collection = self._values, self._collection
        collection[key] = item
        if self._was_read:
            values.compare(item)
        if is_students(type(collection).__module__):
            values.compare(collection)
        elif isinstance(collection, dict):
            values.put(collection, key, item)
        elif type(key) is int:
            values.put_at(collection, SET, key)
        else:
            values.compare(collection)

    def __delitem__(self, key: Any) -> None:
        del self._collection[key]
        if isinstance(self._collection, dict):
            self._values.remove(self._collection, key)
        else:
            self._values.compare(self._collection)
