"""Seeded random numbers, and land made from them. A seed gives the same on every machine.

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


def value_noise(rng: SeededRandom, height: int, width: int, span: int) -> list[list[float]]:
    """Smooth heights from 0 to 1: random ones `span` cells apart, blended in between."""
    lattice = [[rng.roll() for _ in range(width // span + 2)] for _ in range(height // span + 2)]
    fractions = [index / span for index in range(span)]
    smoothstep = [x * x * (3 - 2 * x) for x in fractions]

    def blend(low: float, high: float, index: int) -> float:
        return low + (high - low) * smoothstep[index % span]

    lines = [
        [blend(row[c // span], row[c // span + 1], c) for c in range(width)] for row in lattice
    ]
    return [
        [blend(a, b, r) for a, b in zip(lines[r // span], lines[r // span + 1], strict=True)]
        for r in range(height)
    ]


def land_mask(
    rng: SeededRandom, height: int, width: int, span: int, share: float
) -> list[list[bool]]:
    """Rounded masses with ragged edges, covering that share of the map."""
    coarse = value_noise(rng, height, width, span)
    fine = value_noise(rng, height, width, max(2, span // 2))
    heights = [
        [2 * a + b for a, b in zip(*rows, strict=True)] for rows in zip(coarse, fine, strict=True)
    ]
    ranked = sorted(value for row in heights for value in row)
    sea_level = ranked[int((1 - share) * (len(ranked) - 1))]
    return [[value > sea_level for value in row] for row in heights]
