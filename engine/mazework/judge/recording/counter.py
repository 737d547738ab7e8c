"""Hooks that only count a program's statements, and can stop it."""

from math import inf
from typing import Any


class StepCounter:
    def __init__(self, most: float = inf) -> None:
        self.count, self.most = 0, most

    def step(self, site: int) -> bool:
        self.count += 1
        if self.count > self.most:
            raise KeyboardInterrupt  # As the judge stops a program that is out of time.
        return True

    def call(self, function: Any) -> Any:
        return function

    def item(self, collection: Any) -> Any:
        return collection

    def owner(self, value: Any, in_place: str = "") -> Any:
        return value
