"""Chance that repeats: one seed gives the same rolls in every Python, on every machine.

Python promises that only of `random.random()`, so all here is built on it and on exact arithmetic.
Generators must also avoid looping over sets, whose order differs between 32 and 64 bits.
"""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class SeededRandom:
    def __init__(self, seed: str) -> None:
        number = int.from_bytes(seed.encode("utf-8", "surrogatepass") + b".", "little")
        self.roll = random.Random(number).random

    def between(self, low: int, high: int) -> int:
        """From `low` to `high`, both included."""
        return low + int(self.roll() * (high - low + 1))

    def chance(self, probability: float) -> bool:
        return self.roll() < probability

    def pick(self, options: Sequence[T]) -> T:
        return options[self.between(0, len(options) - 1)]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.roll())
