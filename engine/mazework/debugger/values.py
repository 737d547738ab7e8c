"""A program's values, each stored once and known by a number, and then only the changes to them.

Nothing here calls the student's own code, such as a `__repr__` or an `__eq__`.
"""

import sys
from array import array
from collections import OrderedDict, UserDict, UserList, deque
from collections.abc import Iterable
from contextlib import suppress
from enum import Enum
from itertools import chain
from queue import PriorityQueue, Queue
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType
from typing import Any, Literal

from mazework.common.problem import Problem
from mazework.judge import messages
from mazework.student.interface import Player

Kind = Literal["number", "text", "code", "other", "sequence", "set", "mapping", "object", "frame"]
# Its kind, its text or its type's name, and its first contents. Mappings and objects have pairs.
Definition = tuple[Kind, str, list[int]]
# A change is five numbers: the step, the value, one of these, a key or an index, and an item.
SET, DELETE, INSERT, CLEAR, IS_HEAP = range(5)

MAX_ITEMS = 200_000
_LONGEST_TEXT = 20_000
_DEEPEST_TUPLE = 50
_CODE = (FunctionType, BuiltinFunctionType, MethodType, ModuleType, type)
_SEQUENCES = (list, deque, bytearray, array)
_PLAIN = (type(None), bool, range, complex, bytes)
_WRAPPERS = {UserDict, UserList}  # They keep their items in `data`.
GIVEN = (Player, Problem)


class Values:
    def __init__(self) -> None:
        self.step = 0
        self.size = 0  # Of all that has been stored, in numbers.
        self._count = 0
        self._new: list[Definition] = []
        self._changes: list[int] = []
        self.forget()

    def forget(self) -> None:
        """After a stretch that was not recorded, nothing is known of any value."""
        self._by_id: dict[int, int] = {}
        self._alive: list[object] = []  # So that no id is used again.
        self._by_content: dict[object, int] = {}
        self._unread: list[tuple[object, Definition]] = []
        # For each value that can change, by its id: the value, and the numbers of what is in it.
        self.known: dict[int, tuple[Any, Any]] = {}
        self.known_items = 0
        self._self_filling: deque[dict[Any, Any]] = deque(maxlen=8)
        self._heaps: set[int] = set()

    def take(self) -> tuple[list[Definition], list[int]]:
        """The values and the changes since the last time."""
        taken, self._new, self._changes = (self._new, self._changes), [], []
        return taken

    def define(self, kind: Kind, text: str, items: list[int]) -> int:
        self._new.append((kind, text, items))
        self._count += 1
        self.size += 4 + len(items)
        return self._count - 1

    def change(self, number: int, action: int, key: int = 0, item: int = 0) -> None:
        self._changes += (self.step, number, action, key, item)
        self.size += 5

    def number(self, value: object) -> int:
        number = self._by_id.get(id(value))
        if number is None:
            number = self._add(value, 0)
            while self._unread:  # Not by recursion: a chain of parents may be thousands long.
                self._read(*self._unread.pop())
        return number

    def _add(self, value: Any, depth: int) -> int:
        kind: type = type(value)
        if kind is tuple and depth < _DEEPEST_TUPLE and len(value) < 9:
            by_id = self._by_id
            items = [by_id.get(id(item)) or self._add(item, depth + 1) for item in value]
            number = self._shared((*items,), "sequence", "tuple", items)
        elif kind is int or kind is float:
            text = repr(value) if abs(value) < 1e300 or kind is float else "1e300"
            number = self._shared(text, "number", text, [])
        elif kind is str:
            text = value[:_LONGEST_TEXT]
            if len(value) > _LONGEST_TEXT:
                text = messages.TEXT_CUT(text=text, length=len(value))
            number = self._shared(("text", value), "text", text, [])
        elif (known := self._by_id.get(id(value))) is not None:
            return known
        else:
            number = self.define(*_describe(value), [])
            if self._new[-1][0] not in ("code", "other"):
                self._unread.append((value, self._new[-1]))
        self._by_id[id(value)] = number
        self._alive.append(value)
        return number

    def _shared(self, content: object, kind: Kind, text: str, items: list[int]) -> int:
        """Equal values that cannot change share a number, so a key is found by its number."""
        if content not in self._by_content:
            self._by_content[content] = self.define(kind, text, items)
        return self._by_content[content]

    def _numbers(self, values: Iterable[object]) -> list[int]:
        items = list(values)
        numbers: list[Any] = list(map(self._by_id.get, map(id, items)))
        if None in numbers:
            pairs = zip(numbers, items, strict=True)
            numbers = [self._add(item, 1) if known is None else known for known, item in pairs]
        return numbers

    def _contents(self, value: Any) -> Any:
        """A list of numbers for a sequence, a set for a set, and otherwise a dict."""
        if isinstance(value, dict):
            pairs = (
                OrderedDict.items(value) if isinstance(value, OrderedDict) else dict.items(value)
            )
        elif isinstance(value, tuple) and hasattr(type(value), "_fields"):
            pairs = dict(zip(type(value)._fields, tuple.__iter__(value), strict=False)).items()  # type: ignore[attr-defined]
        elif base := next((each for each in _COLLECTIONS if isinstance(value, each)), None):
            numbers = self._numbers(base.__iter__(value))
            return set(numbers) if base in (set, frozenset) else numbers
        else:
            pairs = _attributes(value).items()
        numbers = self._numbers(part for pair in pairs for part in pair)
        return dict(zip(numbers[::2], numbers[1::2], strict=True))

    def _read(self, value: Any, definition: Definition) -> None:
        contents, items = self._contents(value), definition[2]
        items += chain.from_iterable(contents.items()) if isinstance(contents, dict) else contents
        self.size += len(items)
        if not isinstance(value, tuple | frozenset):
            self.known[id(value)] = value, contents
            self.known_items += 1 + len(contents)
        if isinstance(value, dict) and hasattr(type(value), "__missing__"):
            self._self_filling.append(value)
        if isinstance(value, PriorityQueue):
            self.mark_heap(value.queue)

    def mark_heap(self, heap: object) -> None:
        if id(heap) not in self._heaps and id(heap) in self._by_id:
            self._heaps.add(id(heap))
            self.change(self._by_id[id(heap)], IS_HEAP)

    # Each of the rest follows something that the program did to a value.

    def compare(self, value: object) -> None:
        """Anything in it may have changed."""
        if id(value) not in self.known:
            return
        number = self._by_id[id(value)]
        old = self.known[id(value)][1]
        new = self._contents(value)
        while self._unread:
            self._read(*self._unread.pop())
        self.known[id(value)] = value, new
        if not _WRAPPERS.isdisjoint(type(value).__mro__):
            self.compare(_attributes(value).get("data"))
        if isinstance(old, list):
            self._compare_lists(number, old, new)
        elif isinstance(old, set):
            for item in old ^ new:
                self.change(number, SET if item in new else DELETE, item)
        else:
            self._compare_dicts(number, old, new)

    def _compare_lists(self, number: int, old: list[int], new: list[int]) -> None:
        if old == new:
            return
        unlike = [at for at, (a, b) in enumerate(zip(old, new, strict=False)) if a != b]
        first = unlike[0] if unlike else min(len(old), len(new))
        if len(new) < len(old) and old[first + 1 :] == new[first:]:
            self.change(number, DELETE, first)
        elif len(new) > len(old) and old[first:] == new[first + 1 :]:
            self.change(number, INSERT, first, new[first])
        else:
            for at in unlike:
                self.change(number, SET, at, new[at])
            for at in range(len(old), len(new)):
                self.change(number, INSERT, at, new[at])
            for at in reversed(range(len(new), len(old))):
                self.change(number, DELETE, at)

    def _compare_dicts(self, number: int, old: dict[int, int], new: dict[int, int]) -> None:
        kept = [key for key in old if key in new]
        if kept != [*new][: len(kept)]:  # They were put in another order.
            self.change(number, CLEAR)
            old = {}
        for key in old.keys() - new.keys():
            self.change(number, DELETE, key)
        for key, item in new.items():
            if old.get(key) != item:
                self.change(number, SET, key, item)

    def compare_all(self) -> None:
        for value, _ in list(self.known.values()):
            self.compare(value)

    def compare_self_filling(self) -> None:
        """Merely reading a defaultdict can add to it."""
        if not self._self_filling:  # This runs at every step, and there are seldom any.
            return
        for mapping in list(self._self_filling):
            added = dict.__len__(mapping) - len(self.known[id(mapping)][1])
            if added == 1:
                self.put(mapping, *next(reversed(dict.items(mapping))))
            elif added:
                self.compare(mapping)

    def put(self, value: Any, key: object, item: object = None) -> None:
        """A key of a dict was set, or something was added to a set."""
        contents, key_number = self.known[id(value)][1], self.number(key)
        item_number = 0
        if isinstance(contents, set):
            if len(value) == len(contents):
                return
            contents.add(key_number)
        else:
            if key_number not in contents and len(value) == len(contents):
                return self.compare(value)  # It has an equal key that is another object.
            item_number = contents[key_number] = self.number(item)
        self.known_items += 1
        self.change(self._by_id[id(value)], SET, key_number, item_number)

    def remove(self, value: Any, key: object) -> None:
        """A key was taken from a dict or a set, if it was there."""
        contents, key_number = self.known[id(value)][1], self.number(key)
        if len(value) == len(contents) - 1 and key_number in contents:
            if isinstance(contents, set):
                contents.remove(key_number)
            else:
                del contents[key_number]
            self.change(self._by_id[id(value)], DELETE, key_number)
        elif len(value) != len(contents):
            self.compare(value)

    def put_at(self, value: Any, action: int, index: int) -> None:
        """One place in a sequence was set, inserted or deleted."""
        contents = self.known[id(value)][1]
        if len(value) != len(contents) + {SET: 0, INSERT: 1, DELETE: -1}[action]:
            return self.compare(value)
        index %= max(len(value), len(contents))
        item = 0 if action == DELETE else self.number(value[index])
        if action == INSERT:
            contents.insert(index, item)
            self.known_items += 1
        elif action == SET:
            contents[index] = item
        else:
            del contents[index]
        self.change(self._by_id[id(value)], action, index, item)


_COLLECTIONS: tuple[Any, ...] = (*_SEQUENCES, tuple, set, frozenset)


def _describe(value: Any) -> tuple[Kind, str]:
    name = type(value).__name__
    if isinstance(value, _CODE) or type(value).__module__ in ("typing", "functools"):
        return "code", str(getattr(value, "__name__", name))
    if isinstance(value, Enum):
        return "other", f"{name}.{value.name}"
    if type(value) in _PLAIN:
        return "other", repr(value)[:_LONGEST_TEXT]
    for base in (dict, *_COLLECTIONS):
        if isinstance(value, base):
            if (length := base.__len__(value)) > MAX_ITEMS:
                return "other", messages.TOO_MANY_ITEMS(kind=name, length=length)
            if base in (set, frozenset):
                return "set", name
            is_named = hasattr(type(value), "_fields")
            return "mapping" if base is dict else "object" if is_named else "sequence", name
    if isinstance(value, BaseException):
        texts = (repr(each) for each in value.args if isinstance(each, str))
        return "other", f"{name}({', '.join(texts)})"
    has_attributes = is_students(type(value).__module__) or _attributes(value)
    return ("object", name) if has_attributes else ("other", f"<{name}>")


def is_students(module: str | None) -> bool:
    """Each of the program's own modules has been given the recorder's hooks."""
    return "__step__" in getattr(sys.modules.get(module or ""), "__dict__", ())


def _attributes(value: object) -> dict[str, object]:
    if isinstance(value, Queue) and type(value).__module__ == "queue":
        return {"queue": value.queue}
    found: dict[str, object] = {}
    with_slots = (kind for kind in reversed(type(value).__mro__) if "__slots__" in vars(kind))
    for kind in with_slots:
        for name, slot in vars(kind).items():
            if type(slot).__name__ == "member_descriptor":
                with suppress(AttributeError):
                    found[name] = slot.__get__(value)
    with suppress(AttributeError):
        found |= object.__getattribute__(value, "__dict__")
    if isinstance(value, GIVEN):
        return {name: item for name, item in found.items() if not name.startswith("_")}
    return found
