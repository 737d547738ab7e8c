"""Chance that repeats: one seed gives the same rolls in every Python, on every machine.

Python promises that only of `random.random()`, so all here is built on it and on exact arithmetic.
Generators must also avoid looping over sets, whose order differs between 32 and 64 bits.
"""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Dice:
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

    def hills(self, height: int, width: int, span: int) -> list[list[float]]:
        """Smooth heights from 0 to 1, with hills about `span` cells apart."""
        posts = [[self.roll() for _ in range(width // span + 2)] for _ in range(height // span + 2)]
        ease = [(part := index / span) * part * (3 - 2 * part) for index in range(span)]

        def blend(low: float, high: float, index: int) -> float:
            return low + (high - low) * ease[index % span]

        lines = [
            [blend(row[c // span], row[c // span + 1], c) for c in range(width)] for row in posts
        ]
        return [
            [blend(a, b, r) for a, b in zip(lines[r // span], lines[r // span + 1], strict=True)]
            for r in range(height)
        ]

    def land(self, height: int, width: int, span: int, share: float) -> list[list[bool]]:
        """Rounded masses with ragged edges, covering that share of the map."""
        big, small = self.hills(height, width, span), self.hills(height, width, max(2, span // 2))
        heights = [
            [2 * a + b for a, b in zip(*rows, strict=True)] for rows in zip(big, small, strict=True)
        ]
        ranked = sorted(value for row in heights for value in row)
        shore = ranked[int((1 - share) * (len(ranked) - 1))]
        return [[value > shore for value in row] for row in heights]
