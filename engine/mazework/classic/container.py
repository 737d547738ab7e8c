"""Containers."""

from bisect import bisect_left
from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


class Container(Generic[T]):
    def add(self, item: T) -> None:
        raise NotImplementedError

    def remove(self) -> T:
        raise NotImplementedError

    def is_empty(self) -> bool:
        raise NotImplementedError


class PriorityQueue(Container[T]):
    """`less_than(a, b)` means that a leaves before b. Ties leave in order of arrival."""

    def __init__(self, less_than: Callable[[T, T], bool]) -> None:
        self._less_than = less_than
        self._queue: list[T] = []  # Sorted, with the front at the end.

    def add(self, item: T) -> None:
        place = bisect_left(self._queue, True, key=lambda other: not self._less_than(item, other))
        self._queue.insert(place, item)

    def remove(self) -> T:
        if not self._queue:
            raise IndexError("remove from an empty PriorityQueue")
        return self._queue.pop()

    def is_empty(self) -> bool:
        return not self._queue
